// Packs that an author might write: shipped entries with a few things changed, to extremes as often as not.
import * as fc from 'fast-check';
import { shippedTexts } from '../../src/authoring/catalogue.ts';
import { placeOf } from '../../src/content/entries.ts';
import { readEntry } from '../../src/content/texts.ts';
import { writeEntry } from '../../src/content/write.ts';

const SECTIONS = [...Map.groupBy(shippedTexts().keys(), (name) => placeOf(name).section).values()];
const NUMBERS = [0, 0, 1, 1, 2, 10, 100, 1000, -1, -100];
const WORDS = [
  '@everyone <@1> **_`',
  '# Ω 猫 👩‍👩‍👧',
  '*'.repeat(40),
  '_'.repeat(300),
  '__proto__',
  '"\\ {name}',
  '\u200b',
];

const pick = (options, n) => options[n % options.length];

function spotsIn(value) {
  if (typeof value !== 'object') return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...spotsIn(value[key])]);
}

function tweak(entry, other, [where, how, what]) {
  const spots = spotsIn(entry);
  if (spots.length === 0) return;
  const [parent, key] = pick(spots, where);
  const value = parent[key];
  const alike = spotsIn(other).filter(([, each]) => each === key);
  if (how % 5 === 0) Array.isArray(parent) ? parent.splice(key, 1) : delete parent[key];
  else if (how % 5 === 1 && alike.length > 0) parent[key] = structuredClone(pick(alike, what)[0][key]);
  else if (typeof value === 'number') parent[key] = pick(NUMBERS, what);
  else if (typeof value === 'string' && /[ A-Z]/.test(value)) parent[key] = pick(WORDS, what);
}

const nat = fc.noBias(fc.nat());

/** One entry as TOML: a shipped one changed, or written over another of its section, or under a new id. */
export const mutants = fc
  .tuple(nat, nat, nat, nat, fc.array(fc.tuple(nat, nat, nat), { maxLength: 3 }))
  .map(([section, first, second, fate, tweaks]) => {
    const [name, otherName] = [first, second].map((n) => pick(pick(SECTIONS, section), n));
    const [entry, other] = [name, otherName].map((each) => readEntry(each, shippedTexts().get(each)));
    for (const each of tweaks) tweak(entry, other, each);
    const fresh = `${placeOf(name).section}.${pick(['constructor', 'z'.repeat(40)], second)}`;
    return writeEntry(/^balance|^\w+$/.test(name) ? name : pick([name, name, otherName, fresh], fate), entry);
  });

/** All the shipped content, with each id that the game does not name swapped for another of its section, or a new one. */
export function upheaval(turn) {
  const all = [...shippedTexts().keys()].map(placeOf);
  const isFree = ({ id = '' }) =>
    id.includes('-') &&
    !['under-bed', 'ground-floor'].includes(id) &&
    all.filter((other) => other.id === id).length === 1;
  const swaps = new Map(
    [...Map.groupBy(all.filter(isFree), ({ section }) => section).values()].flatMap((ids) =>
      ids.map(({ id }, i) => [id, turn === 0 ? `${id}-x` : pick(ids, i + turn).id]),
    ),
  );
  const toml = [...shippedTexts().values()].join('\n');
  return toml.replace(/(?<!(icon|place|open) = "|[\w-])[a-z][a-z0-9]*(-[a-z0-9]+)+/g, (id) => swaps.get(id) ?? id);
}
