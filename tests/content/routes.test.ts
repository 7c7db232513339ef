import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { chartOf, distance } from '../../src/content/chart.ts';
import { loadShipped } from '../../src/content/load.ts';
import { routes } from '../../src/content/routes.ts';
import { stepsFrom } from '../../src/content/steps.ts';
import { charted, sketch } from './charts.ts';

function between(keys, ...rows) {
  const chart = charted(sketch(...rows));
  return routes(chart, ...[...keys].map((key) => chart.places.get(key)));
}

test('a chart merges its layers, and lists stars in reading order', () => {
  const chart = charted({ ...sketch('A..', '...'), ground: '.!,\n~..', foreground: 'Ak*\n*..' });
  expect(chart).toMatchObject({ width: 3, height: 2, entrance: { key: 'A', x: 0, y: 0, name: 'place A' } });
  expect(chart.tileAt({ x: 1, y: 0 })).toMatchObject({ surface: 'boards', creaks: 1, icon: 'barrel', wall: true });
  expect(chart.tileAt({ x: 0, y: 1 })).toMatchObject({ water: true, star: true });
  expect(chart.stars.map(({ x, y }) => `${x},${y}`)).toEqual(['2,0', '0,1']);
  expect([-1, 3].map((x) => chart.tileAt({ x, y: 1 }))).toEqual([undefined, undefined]);
});

test('blank lines, a common indent and trailing spaces are not part of a layer', () => {
  const chart = charted({ ...sketch('A'), ground: '\n    #.  \n    ..\n  ', foreground: '\t.A\n\t..\t\n' });
  expect(chart).toMatchObject({ width: 2, height: 2, entrance: { x: 1, y: 0 } });
});

test('a chart lasts as long as its map and its tileset', () => {
  const content = loadShipped();
  const chart = chartOf(content, 'upstairs');
  const tilesets = new Map([['house', { ...content.tilesets.get('house') }]]);
  expect(chartOf({ ...content, tilesets }, 'upstairs')).not.toBe(chart);
  expect(chartOf({ ...content }, 'upstairs')).toBe(chart);
  expect(chartOf(content, 'attic')).toBeUndefined();
});

test('a route leaves out its start, and has its end', () => {
  const cells = [1, 2].map((x) => ({ x, y: 0 }));
  expect(between('AB', 'A.B')).toEqual({ quick: { cells, steps: 2, creaks: 0, wet: false, ledge: false } });
  expect(between('AA', 'A.B').quick).toMatchObject({ cells: [], steps: 0 });
});

test('there is no route through a wall, into one, or off the map', () => {
  const chart = charted(sketch('A#B', '.#.'));
  for (const x of [1, 2, 3, -1, 0.5]) {
    expect(routes(chart, chart.entrance, { x, y: 0 })).toBeUndefined();
    expect(routes(chart, { x, y: 0 }, chart.entrance)).toBeUndefined();
  }
});

test('a ledge is crossed only downwards', () => {
  expect(between('AB', 'A>B').quick).toMatchObject({ steps: 2, creaks: 1, ledge: true });
  expect(between('BA', 'A>B')).toBeUndefined();
  expect(between('AB', 'A>#', '#B#')).toBeUndefined();
  expect(between('BA', '#>A', '#B#')).toBeUndefined();
});

test('stairs are slow to climb, and have no way on or off at the side', () => {
  expect(['AB', 'BA'].map((keys) => between(keys, 'AeeB').quick.steps)).toEqual([5, 3]);
  expect(['AB', 'BA'].map((keys) => between(keys, 'Ae', '#B'))).toEqual([undefined, undefined]);
});

test('a puddle is quick and loud, and water slow and silent', () => {
  const { quick, quiet } = between('AB', 'AoB', '.~.');
  expect(quick).toMatchObject({ steps: 2, creaks: 1, wet: true });
  expect(quiet).toMatchObject({ steps: 6, creaks: 0, wet: true });
});

test('a quiet route is given only where it is quieter', () => {
  expect(between('AB', 'A?B', '.!.')).toMatchObject({ quick: { steps: 2, creaks: 3 }, quiet: { steps: 4, creaks: 1 } });
  expect(between('AB', 'A!B', '.!.').quiet).toBeUndefined();
  expect(between('AB', 'A!', '.B')).toEqual({ quick: expect.objectContaining({ creaks: 0 }) });
});

/** The least cost of reaching each cell, by relaxing steps until nothing changes. */
function cheapest(chart, cost) {
  const least = new Map([['0,0', 0]]);
  const open = [chart.entrance];
  for (const cell of open) {
    for (const step of stepsFrom(chart, cell)) {
      const [key, sum] = [`${step.to.x},${step.to.y}`, least.get(`${cell.x},${cell.y}`) + step[cost]];
      if (least.get(key) <= sum) continue;
      least.set(key, sum);
      open.push(step.to);
    }
  }
  return least;
}

test('on any map, routes are unbroken, and none is quicker or quieter', async () => {
  const row = fc.string({ unit: fc.constantFrom(...'......##!?o~^>v<nesw'), minLength: 6, maxLength: 6 });
  const property = fc.property(fc.array(row, { minLength: 5, maxLength: 5 }), ([first, ...rest]) => {
    const chart = charted(sketch(`A${first.slice(1)}`, ...rest));
    const [efforts, noises] = [cheapest(chart, 'effort'), cheapest(chart, 'creaks')];
    for (let index = 0; index < 30; index++) {
      const to = { x: index % 6, y: Math.floor(index / 6) };
      const { quick, quiet = quick } = routes(chart, chart.entrance, to) ?? {};
      expect([quick?.steps, quiet?.creaks]).toEqual([efforts, noises].map((least) => least.get(`${to.x},${to.y}`)));
      for (const { cells } of quick ? [quick, quiet] : []) {
        const path = [chart.entrance, ...cells];
        expect(cells.every((cell, step) => distance(cell, path[step]) === 1)).toBe(true);
        expect(path.at(-1)).toMatchObject(to);
      }
    }
  });
  await fc.assert(property, { seed: 4, numRuns: 200 });
});
