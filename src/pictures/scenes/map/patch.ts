// What the painter of one tile is given. It paints from the tile's top left corner.
import type { Tile } from '../../../content/schema/maps.ts';
import { steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import type { Scatter } from '../../kit/scatter.ts';
import type { Bounds } from '../../kit/sprites.ts';
import type { Size } from './grid.ts';

export type Surface = NonNullable<Tile['surface']>;
export type Direction = NonNullable<Tile['ledge']>;

export interface Patch extends Size {
  /** The same for the same place on a map, and different for its neighbours. */
  any: Scatter;
  /** The sides on which the next tile is not more of the same. */
  edges: Direction[];
  /** A colour as it looks in this light. What must stay legible in the dark takes only a `share` of the gloom. */
  lit: (colour: string, share?: number) => string;
}

export type Painter = (pen: Pen, patch: Patch) => void;

/** A stripe along each of the tile's edges, `inset` from it. */
export function border(pen: Pen, { width, height, edges }: Patch, inset: number, thick: number, paint: string): void {
  const [left, top, right, bottom] = (['west', 'north', 'east', 'south'] as const).map((side) =>
    edges.includes(side) ? inset : 0,
  ) as [number, number, number, number];
  const [across, down] = [width - left - right, height - top - bottom];
  const stripes: Record<Direction, Bounds> = {
    north: [left, inset, across, thick],
    south: [left, height - inset - thick, across, thick],
    west: [inset, top, thick, down],
    east: [width - inset - thick, top, thick, down],
  };
  for (const side of edges) pen.rect(...stripes[side], paint);
}

/** The tile's height cut into `count` whole courses, each as its top and its depth. */
export function courses(height: number, count: number): [top: number, depth: number][] {
  const cut = (i: number): number => Math.round((i * height) / count);
  return steps(0, count).map((i) => [cut(i), cut(i + 1) - cut(i)]);
}
