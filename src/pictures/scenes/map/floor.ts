// The floor of a chart, kept in blocks, so that a picture costs the same however big the map is.
import type { Cell, Chart } from '../../../content/chart.ts';
import { steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { type Bounds, type Sprite, stamp } from '../../kit/sprites.ts';
import type { Grid, Size } from './grid.ts';
import { furniture, tile } from './tiles.ts';

/** Tiles along a block's side. */
const BLOCK = 5;

// Two servers can each have a map of the same id, so a chart is known by its object.
const serials = new WeakMap<Chart, number>();
let issued = 0;

export function gridKey({ chart, tile: { width, height } }: Grid): Sprite['key'] {
  return [serials.getOrInsertComputed(chart, () => issued++), width, height];
}

/** The cells, each of this `size`, that an `area` touches, and so many more all round. */
function cellsOf([left, top, width, height]: Bounds, size: Size, margin = 0): Cell[] {
  const span = (from: number, length: number, each: number): number[] =>
    steps(Math.floor(from / each) - margin, Math.ceil((from + length) / each) + margin);
  return span(top, height, size.height).flatMap((y) => span(left, width, size.width).map((x) => ({ x, y })));
}

/** All of the floor that is in view. */
export function floor(pen: Pen, grid: Grid, night: boolean): void {
  const [width, height] = [BLOCK * grid.tile.width, BLOCK * grid.tile.height];
  for (const { x, y } of cellsOf(grid.view, { width, height })) {
    const bounds: Bounds = [x * width, y * height, width, height];
    const paint = (own: Pen): void => paintFloor(own, grid, bounds, night);
    stamp(pen, { key: ['floor', ...gridKey(grid), night, x, y], bounds, opaque: true, paint });
  }
}

/** Furniture overhangs its cell, so it goes down last, and that which is just outside the `area` with it. */
export function paintFloor(pen: Pen, grid: Grid, area: Bounds, night: boolean): void {
  for (const cell of cellsOf(area, grid.tile)) tile(pen, grid, cell, night);
  for (const cell of cellsOf(area, grid.tile, 1)) furniture(pen, grid, cell, night);
}
