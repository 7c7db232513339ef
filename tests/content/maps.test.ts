// What `check` refuses in a map, and where it says that the fault is.
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { stringify } from 'smol-toml';
import { expect, test } from 'vitest';
import { chartOf } from '../../src/content/chart.ts';
import { layer } from '../../src/content/layer.ts';
import { loadShipped, shippedPack } from '../../src/content/load.ts';
import { routes } from '../../src/content/routes.ts';
import { readSource } from '../../src/content/source.ts';
import { shipped } from '../../src/package-root.ts';
import { sketch } from './charts.ts';
import { changed, problems, run, write } from './packs.ts';

/** The ground's rows begin on line 3, and the foreground's two lines after they end. */
function pack({ ground, foreground, ...rest }) {
  const layers = `[maps.den]\nground = '''\n${ground}\n'''\nforeground = '''\n${foreground}\n'''\n`;
  return layers + stringify({ maps: { den: rest } }).replace('[maps.den]\n', '');
}
const drawn = (...rows) => pack(sketch(...rows));
const den = (changes) => pack({ ...sketch('A..', '...', '..B'), ...changes });
const at = (changes) => den({ places: { A: { name: 'door' }, B: { name: 'bed', ...changes } } });
const { places } = loadShipped().maps.get('upstairs');
const upstairs = (changes) => changed('maps.upstairs', { places: { ...places, ...changes } });

test.each([
  ['an unknown tile', den({ ground: '...\n.@.\n@..' }), '4:2', 'no tile "@" in "house" (and 1 more)'],
  ['an emoji', den({ foreground: 'A..\n.⭐.\n..B' }), '9:2', 'no tile "⭐" in "house", and no such place'],
  ['a gap', den({ foreground: 'A..\n. .\n..B' }), '9:2', 'a space is not a tile'],
  ['a short first row', den({ ground: '..\n...\n...' }), '3:3', 'this row is 2 tiles wide, but the layer is 3'],
  ['a long row', den({ foreground: 'A..\n....\n..B' }), '9:4', 'this row is 4 tiles wide'],
  ['a blank row', den({ ground: '...\n\n...' }), '4:1', 'this row is 0 tiles wide'],
  ['a narrow foreground', den({ foreground: 'A.\n..\n.B' }), '8:3', '2 tiles wide, but the ground is 3'],
  ['a tall foreground', den({ foreground: 'A..\n...\n..B\n...' }), '11:1', '4 tiles high, but the ground is 3'],
  ['furniture as ground', den({ ground: '...\n..k\n...' }), '4:3', '"k" has no surface'],
  ['a star as ground', den({ ground: '...\n*..\n...' }), '4:1', 'belongs in the foreground'],
  ['a place as ground', den({ ground: '...\n...\n..B' }), '5:3', '"B" is a place'],
  ['a doubled place', den({ foreground: 'A..\n.B.\n..B' }), '10:3', 'more than once'],
  ['a place in a wall', den({ ground: '...\n...\n..#' }), '10:3', 'the place "B" is in a wall'],
  ['an entrance in a wall', den({ ground: '#..\n...\n...' }), '8:1', 'the place "A" is in a wall'],
  ['a place cut off', drawn('A#B'), '6:3', 'the place "B" cannot be reached'],
  ['a place above a ledge', drawn('A<B'), '6:3', 'the place "B" cannot be reached'],
  ['a star cut off', drawn('A#*'), '6:3', 'this star cannot be reached'],
  ['a star out of sight', drawn('A....*'), '6:6', 'this star can never be found'],
  ['a ledge into a pit', drawn('A.>.>.'), '3:3', 'no way back to the entrance'],
  ['a fault in an indented layer', den({ ground: '\n  ...\n  .@. \n  ...' }), '5:4', 'no tile "@"'],
])('%s is refused at its line and column', (_, text, where, cause) => {
  const found = problems(text);
  expect(found).toEqual([expect.stringContaining(cause)]);
  expect(found[0]).toMatch(`pack.toml:${where}: maps.den.`);
});

test.each([
  ['a blank layer', den({ ground: ' ' }), 'ground: this layer has no rows'],
  ['a place not drawn', den({ foreground: 'A..\n...\n...' }), 'places.B: this place is not on the map'],
  ['a place that is a tile', den({ places: { ...sketch('AB').places, k: { name: 'keg' } } }), 'already a tile'],
  ['an unknown entrance', den({ entrance: 'Z' }), 'entrance: there is no place "Z" on the map "den"; it has A B'],
  ['an unknown tileset', den({ tileset: 'hose' }), 'did you mean "house"?'],
  ['an unknown icon', '[tilesets.barn]\nk = { icon = "barrell" }', 'did you mean "barrel"?'],
  ['a way to no map', at({ to: { map: 'upstair', place: 'S' } }), 'did you mean "upstairs"?'],
  ['a way to no place', at({ to: { map: 'upstairs', place: 'Z' } }), 'to.place: there is no place "Z"'],
  ['an unknown item at a place', at({ when: { has: 'crok' } }), 'did you mean "cork"?'],
  ['an unknown gift', at({ uses: [{ text: 'Dig', effects: { give: 'crok' } }] }), 'did you mean "cork"?'],
  ['a lock with no condition', at({ uses: [{ text: 'Dig', locked: 'No.', effects: {} }] }), 'needs a "when"'],
  ["a speaker's flag", at({ when: { flag: 'npc:visited' } }), 'nobody is being spoken to here'],
  ['a missing bedroom', upstairs({ G: { name: 'attic' } }), 'needs a place here with room = "garret"'],
  ['a doubled bedroom', upstairs({ L: { name: 'cupboard', room: '1' } }), 'another place is the room "1"'],
  ['a ninth bedroom', upstairs({ L: { name: 'cupboard', room: 'snug' } }), 'there is no room "snug"'],
  ['a layer of escapes', stringify({ maps: { den: sketch('A.', '.@') } }), '(at line 2, column 2 of this text)'],
])('%s is one problem', (_, text, cause) => {
  expect(problems(text)).toEqual([expect.stringContaining(cause)]);
});

test.each([
  ['a star in sight of a star', drawn('A...*...*')],
  ['a star in sight on the slant', drawn('A...', '....', '...*')],
  ['a star on the quick route', drawn('A.....*.....B')],
  ['a star on the quiet route', drawn('A.....?.....B', '.###########.', '......*......')],
  ['a ledge with a way round', drawn('A>B', '...')],
  ['CRLF and trailing spaces', den({ ground: '... \n...\n...  ' }).replaceAll('\n', '\r\n')],
])('%s is accepted', (_, text) => {
  expect(problems(text)).toEqual([]);
});

test('the game needs two maps and two foes', () => {
  const bare = () => layer([[readSource(write(changed('balance', {})))]]);
  for (const entry of ['maps.upstairs', 'maps.ground-floor', 'foes.guest', 'foes.watchman']) {
    expect(bare).toThrow(`${entry}: the game needs this`);
  }
});

test('on any map that is accepted, there is a way back from wherever one can go', async () => {
  const base = shippedPack();
  const row = fc.string({ unit: fc.constantFrom(...'.......#^>v<ne'), minLength: 4, maxLength: 4 });
  const property = fc.property(fc.tuple(row, row, row), (rows) => {
    const map = sketch('A...', ...rows);
    const chart = chartOf({ ...loadShipped(), maps: new Map([['den', map]]) }, 'den');
    const cells = Array.from({ length: 16 }, (_, index) => ({ x: index % 4, y: Math.floor(index / 4) }));
    const strands = cells.some((cell) => routes(chart, chart.entrance, cell) && !routes(chart, cell, chart.entrance));
    const load = expect(() => layer([base, [readSource(write(pack(map)))]]));
    if (strands) load.toThrow('no way back');
    else load.not.toThrow();
  });
  await fc.assert(property, { seed: 4, numRuns: 40 });
});

test('the example in the manual does what the manual shows', () => {
  const page = readFileSync(shipped('docs', 'maps.md'), 'utf8');
  const [example, sound, broken] = [...page.matchAll(/```\w+\n(.*?)\n```/gs)].map(([, body]) => body);
  const file = write(example, 'folly.toml');
  expect(run(file)).toEqual({ code: 0, out: sound, err: '' });
  const chart = chartOf(layer([shippedPack(), [readSource(file)]]).content, 'folly');
  const { quick, quiet } = routes(chart, chart.entrance, chart.places.get('X'));
  expect(page).toContain(
    `is ${quick.steps} steps with up to ${quick.creaks} noise, and the quiet one is ${quiet.steps}`,
  );
  expect(run(write(example.replace('##.###.###.##', '##.###.######'), 'folly.toml')).err).toBe(broken);
});
