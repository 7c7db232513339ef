// The house style of the shipped content, which other packs are free to ignore.
import { expect, test } from 'vitest';
import { loadShipped } from '../../src/content/load.ts';
import { PRIZE_PLACES } from '../../src/content/schema/people.ts';
import { WEIGHTS } from '../../src/content/schema/things.ts';

const content = loadShipped();
const items = [...content.items.values()];
const archetypes = [...content.archetypes.values()];
const prizes = archetypes.flatMap((archetype) => archetype.prizes);

test('it is loaded once', () => {
  expect(loadShipped()).toBe(content);
});

test('items are brief, and each has an icon of its own', () => {
  expect(items.filter(({ name, look }) => !/^[A-Za-z' -]{1,28}$/.test(name) || look.length >= 110)).toEqual([]);
  const sharing = Map.groupBy(content.items, ([, { icon }]) => icon)
    .values()
    .filter((all) => all.length > 1);
  expect(sharing.map((all) => all.map(([id]) => id)).toArray()).toEqual([]);
});

test('there is pocket-sized junk of every weight to swap', () => {
  const junk = items.filter(({ value, size }) => value <= content.balance.sack.junkValue && /tiny|small/.test(size));
  expect(new Set(junk.map(({ weight }) => weight))).toEqual(new Set(WEIGHTS));
});

test('prizes are kept in every place, and a richer one is never safer', () => {
  expect(new Set(prizes.map(({ place }) => place))).toEqual(new Set(PRIZE_PLACES));
  const worth = ({ item }) => content.items.get(item).value;
  const odds = prizes.toSorted((a, b) => worth(a) - worth(b)).map((prize) => prize.odds);
  expect(odds).toEqual(odds.toSorted((a, b) => a - b));
});

test('what is said of a guest suits any name and face', () => {
  const lines = archetypes.flatMap(({ title, door, wakes, bluffs }) => [title, ...door, ...wakes, ...bluffs]);
  expect(lines.filter((line) => /\b(s?he|him|his|hers?|sir|madam|lord|lady|(wo)?man)\b/i.test(line))).toEqual([]);
  expect(archetypes.flatMap(({ door }) => door).filter((hint) => hint.length >= 90)).toEqual([]);
});
