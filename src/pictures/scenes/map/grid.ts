// How big a map's tiles are drawn, and which of them are in view. Every measure is a whole number of pixels.
import type { Cell, Chart } from '../../../content/chart.ts';
import type { Point } from '../../kit/paths.ts';
import type { Bounds } from '../../kit/sprites.ts';

/** A tile's size. Beside the meters it is taller than it is wide, which uses height that would go spare. */
export interface Size {
  width: number;
  height: number;
}

export interface Grid {
  chart: Chart;
  tile: Size;
  /** The part of the floor that is in view, in pixels from its corner. */
  view: Bounds;
}

const SMALLEST: Size = { width: 21, height: 24 };
const LARGEST = 48;
const IN_A_WINDOW: Size = { width: 30, height: 30 };

function tileFor(chart: Chart, room: Size): Size {
  const width = Math.min(LARGEST, Math.floor(room.width / chart.width));
  const height = Math.min(LARGEST, Math.floor(room.height / chart.height));
  if (width < SMALLEST.width || height < SMALLEST.height) return IN_A_WINDOW;
  return { width: Math.min(width, Math.round(height * 1.1)), height: Math.min(height, Math.round(width * 1.45)) };
}

/** Where the view starts along one axis: centred on the map if that fits, and otherwise on the `focus`. */
function start(room: number, whole: number, focus: number): number {
  return Math.round(whole <= room ? (whole - room) / 2 : Math.min(Math.max(focus - room / 2, 0), whole - room));
}

export function gridOf(chart: Chart, room: Size, focus: Cell): Grid {
  const tile = tileFor(chart, room);
  const [x, y] = middleOf(tile, focus);
  const left = start(room.width, chart.width * tile.width, x);
  const top = start(room.height, chart.height * tile.height, y);
  return { chart, tile, view: [left, top, room.width, room.height] };
}

export function middleOf({ width, height }: Size, { x, y }: Cell): Point {
  return [x * width + Math.floor(width / 2), y * height + Math.floor(height / 2)];
}

/** Those whose cells are at least half in view. */
export function inView<T extends Cell>({ tile, view: [left, top, width, height] }: Grid, cells: T[]): T[] {
  return cells.filter((cell) => {
    const [x, y] = middleOf(tile, cell);
    return x >= left && x <= left + width && y >= top && y <= top + height;
  });
}

/** The nearest point to `x`, `y` at which a sprite with these bounds is wholly in view. */
export function keptInView({ view }: Grid, [left, top, width, height]: Bounds, [x, y]: Point): Point {
  return [
    Math.min(Math.max(x, view[0] - left), view[0] + view[2] - left - width),
    Math.min(Math.max(y, view[1] - top), view[1] + view[3] - top - height),
  ];
}
