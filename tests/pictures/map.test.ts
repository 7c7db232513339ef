import { describe, expect, test } from 'vitest';
import { DIRECTIONS, SURFACES } from '../../src/content/schema/maps.ts';
import { draw } from '../../src/pictures/index.ts';
import { gridOf } from '../../src/pictures/scenes/map/grid.ts';
import { icon } from '../../src/pictures/things/icons.ts';
import { drawn, shipped, vast } from './charts.ts';
import { brightness, changed, decoded, leastChange } from './pixels.ts';
import { huddle, raid } from './raid-samples.ts';
import { faces, looks, outside } from './samples.ts';

/** 24 by 16 tiles fill a picture at 30 pixels each. `middle` is the ground of the cell at `HERE`. */
const HERE = { x: 12, y: 8 };
const rows = (middle = '.', rest = '.') =>
  Array.from({ length: 16 }, (_, y) => rest.repeat(12) + (y === HERE.y ? middle : rest) + rest.repeat(11));
const plain = { wall: false, creaks: 0, star: false, puddle: false, water: false, raised: false };
const holding = (tile) => drawn(rows('@'), undefined, { '@': { ...plain, surface: 'boards', ...tile } });

const bare = { kind: 'map', night: false, figures: [], signposts: [], stars: [], things: [], prints: [], ahead: [] };
const room = { ...bare, chart: drawn(rows()) };
const you = { who: 'you', ...HERE };
const cell = ({ region }, x, y) => region(x * 30, y * 30, 30, 30);

describe.each([false, true])('when night is %s', (night) => {
  const floor = { ...room, night };

  test('each behaviour of a tile has a look of its own', async () => {
    const tiles = [
      {},
      { creaks: 1 },
      { creaks: 3 },
      { puddle: true },
      { water: true },
      { raised: true },
      { wall: true, surface: 'plaster' },
      { wall: true, icon: 'barrel' },
      { wall: true, icon: 'barrel', surface: 'plaster' },
      ...DIRECTIONS.flatMap((way) => [{ ledge: way }, { stairs: way }]),
    ];
    expect(
      await leastChange(
        floor,
        tiles.map((tile) => ({ chart: holding(tile) })),
      ),
    ).toBeGreaterThan(100);
  });

  test('all that can be on a cell is told apart', async () => {
    const changes = [
      {},
      ...[you, { ...you, tag: 2 }, { ...you, who: 'crew', tag: 2 }, { ...you, who: 'crew', tag: 3 }].map((one) => ({
        figures: [one],
      })),
      ...['crew', 'guard'].map((who) => ({ figures: [{ ...HERE, who, face: faces[0] }] })),
      ...['plain', 'asleep', 'secret', 'shut'].map((state) => ({ signposts: [{ ...HERE, tag: 'A', state }] })),
      ...[true, false].map((prize) => ({ things: [{ ...looks[1], ...HERE, prize }] })),
      ...['stars', 'prints', 'ahead'].map((list) => ({ [list]: [HERE] })),
    ];
    expect(await leastChange(floor, changes)).toBeGreaterThan(100);
  });
});

test.each(SURFACES)('the texture of %s varies by position', async (surface) => {
  const chart = drawn(rows('@', '@'), undefined, { '@': { ...plain, surface } });
  const picture = await decoded({ ...bare, chart });
  // Eight tiles apart, cells lie alike on JPEG's blocks.
  expect([6, 7, 8, 9].some((y) => String(cell(picture, 8, y)) !== String(cell(picture, 16, y)))).toBe(true);
});

test('a candle lights the floor around it, but not through a wall', async () => {
  const chart = drawn(rows().map((row) => `${row.slice(0, 13)}#${row.slice(14)}`));
  const [dark, lit] = await Promise.all(
    [[], [you]].map((figures) => decoded({ ...bare, chart, night: true, figures })),
  );
  expect(brightness(cell(lit, 10, 8))).toBeGreaterThan(brightness(cell(dark, 10, 8)) * 1.3);
  expect(changed(cell(lit, 14, 8), cell(dark, 14, 8))).toBe(0);
});

test('someone in water is drawn lower', async () => {
  const chart = holding({ water: true });
  const crown = async (scene) => (await decoded(scene)).region(360, 208, 30, 8);
  const [empty, dry, wet] = await Promise.all(
    [room, { ...room, figures: [you] }, { ...room, chart, figures: [you] }].map(crown),
  );
  expect(changed(empty, dry)).toBeGreaterThan(50);
  expect(changed(empty, wet)).toBe(0);
});

test.each([HERE, { x: 0, y: 0 }, { x: 23, y: 15 }])('everyone shows when all share the cell at $x, $y', async (at) => {
  const figures = huddle(at);
  const swaps = figures.map((one, i) => ({
    figures: figures.with(i, { ...one, who: 'crew', tag: 9, face: faces[4] }),
  }));
  expect(await leastChange({ ...room, figures }, [{}, ...swaps])).toBeGreaterThan(200);
});

test('a signpost steps aside from someone who stands on its cell', async () => {
  const signposts = [{ ...HERE, tag: '7', state: 'plain' }];
  const [without, beside] = await Promise.all(
    [[], signposts].map((signposts) => decoded({ ...room, figures: [you], signposts })),
  );
  expect(changed(without.region(363, 220, 24, 42), beside.region(363, 220, 24, 42))).toBe(0);
  expect(changed(without.all, beside.all)).toBeGreaterThan(500);
});

test('two maps with one id are not confused', () => {
  expect(draw({ ...bare, chart: drawn(rows('~')) }).equals(draw(room))).toBe(false);
});

test('the meters and the noise each show', async () => {
  const changes = [
    {},
    { meters: outside(30, 5) },
    ...[5, 15, 30].map((level) => ({ noise: outside(30, level).noise })),
  ];
  expect(await leastChange(room, changes)).toBeGreaterThan(1000);
});

describe('a map too big to read whole', () => {
  const chart = vast(shipped[0]);
  const [right, bottom] = [chart.width - 1, chart.height - 1];

  test.each([
    { x: 0, y: 0 },
    { x: 40, y: 20 },
    { x: right, y: bottom },
  ])('shows the first figure at $x, $y', async (at) => {
    const changes = [1, 2].map((tag) => ({ figures: [{ who: 'you', tag, ...at }] }));
    expect(await leastChange({ ...bare, chart }, changes)).toBeGreaterThan(300);
  });

  test('leaves out what is beyond the window', () => {
    const near = { ...bare, chart, night: true, figures: [{ who: 'you', x: 2, y: 2 }] };
    const far = { x: right, y: bottom };
    const more = {
      figures: [...near.figures, { who: 'crew', tag: 2, ...far }],
      signposts: [{ ...far, tag: '1', state: 'plain' }],
      things: [{ ...looks[0], ...far, prize: true }],
    };
    expect(draw({ ...near, ...more }).equals(draw(near))).toBe(true);
  });
});

describe.each(shipped)('the shipped map $id', (chart) => {
  test('is shown whole beside the meters', () => {
    const { tile } = gridOf(chart, { width: 580, height: 480 }, chart.entrance);
    expect(tile.width * chart.width <= 580 && tile.height * chart.height <= 480).toBe(true);
  });

  test('names only icons that exist', () => {
    const cells = Array.from({ length: chart.width * chart.height }, (_, i) => ({
      x: i % chart.width,
      y: Math.floor(i / chart.width),
    }));
    const names = new Set(cells.flatMap((one) => chart.tileAt(one)?.icon ?? []));
    expect([...names].filter((name) => icon(name).path === icon('no-such-icon').path)).toEqual([]);
  });

  test('fits in 80 KB with 25 signposts and a full crew', () => {
    const signposts = Array.from({ length: 25 }, (_, i) => ({
      x: 2 + (i % 5) * 4,
      y: 1 + Math.floor(i / 5) * 3,
      tag: String(i + 1),
      state: 'secret',
    }));
    expect(draw(raid(chart, { signposts, figures: huddle(chart.entrance) })).length).toBeLessThanOrEqual(80_000);
  });
});
