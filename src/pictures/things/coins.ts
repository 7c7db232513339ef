import { darker, GOLD, lighter } from '../kit/palette.ts';
import { oval } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';

/** Lying flat. */
export function coin(pen: Pen, x: number, y: number): void {
  pen.shape(oval(x, y, 17, 8), darker(GOLD, 0.25), 2.5);
  pen.shape(oval(x, y - 4, 17, 7), lighter(GOLD, 0.25), 2);
}

/** Face on, as the sign for money. */
export function coinFace(pen: Pen, x: number, y: number, radius: number): void {
  pen.shape(oval(x, y, radius), GOLD, 3);
  pen.line(oval(x, y, radius * 0.56), darker(GOLD, 0.35), 2);
}
