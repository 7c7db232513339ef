// The floor of a chart, kept in blocks, so that a picture costs the same however big the map is.
import type { Cell, Chart } from '../../../content/chart.ts';
import { steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { type Bounds, type Sprite, stamp } from '../../kit/sprites.ts';
import type { Grid } from './grid.ts';
import { furniture, tile } from './tiles.ts';

/** Tiles along a block's side. */
const BLOCK = 5;

// Two servers can each have a map of the same id, so a chart is known by its object.
const serials = new WeakMap<Chart, number>();
let issued = 0;

export function gridKey({ chart, tile: { width, height } }: Grid): Sprite['key'] {
  return [serials.getOrInsertComputed(chart, () => issued++), width, height];
}

/** Covers at least `area`, in pixels from the floor's corner. */
export function floor(pen: Pen, grid: Grid, [left, top, width, height]: Bounds, night: boolean): void {
  const [across, down] = [BLOCK * grid.tile.width, BLOCK * grid.tile.height];
  for (const row of steps(Math.floor(top / down), Math.ceil((top + height) / down))) {
    for (const column of steps(Math.floor(left / across), Math.ceil((left + width) / across))) {
      stamp(pen, {
        key: ['floor', ...gridKey(grid), night, column, row],
        bounds: [column * across, row * down, across, down],
        opaque: true,
        passing: true,
        paint: (own) => paintBlock(own, grid, { x: column * BLOCK, y: row * BLOCK }, night),
      });
    }
  }
}

/** Furniture overhangs its cell, so it goes down last, and that of the next blocks with it. */
function paintBlock(pen: Pen, grid: Grid, corner: Cell, night: boolean): void {
  const cells = (margin: number): Cell[] =>
    steps(-margin, BLOCK + margin).flatMap((y) =>
      steps(-margin, BLOCK + margin).map((x) => ({ x: corner.x + x, y: corner.y + y })),
    );
  for (const cell of cells(0)) tile(pen, grid, cell, night);
  for (const cell of cells(1)) furniture(pen, grid, cell, night);
}
