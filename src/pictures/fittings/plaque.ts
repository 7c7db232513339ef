import { BRASS, darker, WINE } from '../kit/palette.ts';
import { box } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';
import type { Bounds } from '../kit/sprites.ts';

/** A board with a brass rim, for words and numbers to be read against. The rim reaches 4 beyond its bounds. */
export function plaque(pen: Pen, bounds: Bounds, ground = darker(WINE, 0.75)): void {
  const outline = box(...bounds, 12);
  pen.fill(outline, ground);
  pen.rod(outline, BRASS, 3, 2);
}
