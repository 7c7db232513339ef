// What shows around someone who is frightened or has been hit.
import { CREAM, FLAME } from '../kit/palette.ts';
import { burst, oval } from '../kit/paths.ts';
import type { Pen, Place } from '../kit/pen.ts';

export const WATER = '#8fd0f5';

/** A tear, or a bead of sweat. */
export function drop(pen: Pen, place: Place): void {
  pen.at(place, () => pen.shape('M0-12C4-4 8 0 8 5A8 8 0 0 1-8 5C-8 0-4-4 0-12Z', WATER, 2.75));
}

/** Stars in a ring about 220 across, around the origin. */
export function seeingStars(pen: Pen): void {
  pen.rod(oval(0, 0, 88, 22), CREAM, 4, 2.5);
  for (const [x, y, reach] of [
    [46, -20, 18],
    [-84, -6, 24],
    [-14, 22, 28],
    [80, 10, 24],
  ] as const) {
    pen.at({ x, y, turn: x }, () => pen.shape(burst(5, reach, reach / 2), FLAME, 4));
  }
}
