// The house style of the shipped maps, targets and hands.
import { expect, test } from 'vitest';
import { chartOf, distance } from '../../src/content/chart.ts';
import { UPSTAIRS, WINGS } from '../../src/content/content.ts';
import { loadShipped } from '../../src/content/load.ts';
import { routes } from '../../src/content/routes.ts';
import { ROLES } from '../../src/content/schema/raids.ts';

const content = loadShipped();
const { stepsPerBeat, sight } = content.balance.walking;
const hands = [...content.hands.values()];

test.each([...content.maps.keys()])(
  '%s fits a phone, shows each star from a place, and has a choice of route if it is stolen from',
  (id) => {
    const chart = chartOf(content, id);
    const places = [...chart.places.values()];
    expect(chart.width <= 26 && chart.height <= 16).toBe(true);
    expect(chart.stars.filter((star) => places.every((place) => distance(place, star) > sight))).toEqual([]);
    if (id !== 'upstairs' && !content.targets.values().some(({ map }) => map === id)) return;
    const ways = places.map((place) => routes(chart, place, chart.entrance));
    expect(ways.some(({ quick, quiet }) => quiet?.steps >= quick.steps + stepsPerBeat)).toBe(true);
  },
);

test('the wing rooms are a short, silent walk apart', () => {
  const chart = chartOf(content, UPSTAIRS);
  const wings = [...chart.places.values()].filter(({ room }) => WINGS.includes(room));
  const walks = wings.flatMap((from) => wings.filter((to) => to !== from).map((to) => routes(chart, from, to).quick));
  expect(walks.filter(({ steps, creaks }) => steps < 6 || steps > 12 || creaks > 0)).toEqual([]);
});

test.each([...content.targets])('%s has rooms for six, and work for a picklock in a crew of one', (_, { rooms }) => {
  expect(rooms.length).toBeGreaterThanOrEqual(6 + content.balance.crew.rooms);
  expect(rooms.slice(0, 2).map(({ hoard }) => hoard.key)).toEqual([true, false]);
});

test("every role is some hand's, and every hand has a head and lines of their own", () => {
  expect(new Set(hands.map(({ role }) => role))).toEqual(new Set(ROLES));
  expect(new Set(hands.map(({ face }) => face.head)).size).toBe(hands.length);
  const lists = hands.flatMap(({ lines }) => Object.values(lines));
  expect(lists.filter((list) => list.length < 3 || list.some((line) => !/^[a-z].*[a-z]$/.test(line)))).toEqual([]);
});
