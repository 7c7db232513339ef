// How tiles behave underfoot: where one step can lead, and what it costs.
import type { Cell, Chart } from './chart.ts';
import { DIRECTIONS, type Tile } from './schema/maps.ts';

type Direction = (typeof DIRECTIONS)[number];

const OFFSETS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;
const OPPOSITE = { north: 'south', east: 'west', south: 'north', west: 'east' } as const;
const EFFORT = { walking: 1, climbing: 2, wading: 3 };

export interface Step {
  to: Cell;
  effort: number;
  creaks: number;
}

export function walkable(tile: Tile | undefined): tile is Tile {
  return tile !== undefined && !tile.wall;
}

/** Whether someone heading this way can step on to the tile, or off it. */
function passes({ ledge, stairs }: Tile, heading: Direction): boolean {
  return (!ledge || ledge === heading) && (!stairs || stairs === heading || stairs === OPPOSITE[heading]);
}

function effortOf(tile: Tile, heading: Direction): number {
  if (tile.water) return EFFORT.wading;
  return tile.stairs === heading ? EFFORT.climbing : EFFORT.walking;
}

/** Every step that can be taken from a cell. It is the tile stepped on to that costs. */
export function stepsFrom(chart: Chart, from: Cell): Step[] {
  const here = chart.tileAt(from);
  if (!walkable(here)) return [];
  return DIRECTIONS.flatMap((heading) => {
    const [east, south] = OFFSETS[heading];
    const to = { x: from.x + east, y: from.y + south };
    const tile = chart.tileAt(to);
    if (!walkable(tile) || !passes(here, heading) || !passes(tile, heading)) return [];
    const creaks = tile.creaks + (tile.puddle ? 1 : 0) + (tile.ledge ? 1 : 0);
    return [{ to, effort: effortOf(tile, heading), creaks }];
  });
}
