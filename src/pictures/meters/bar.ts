// A meter's bar, and its name and number.
import { caption } from '../kit/lettering.ts';
import { BRASS, darker, FLAME, faint, GREEN, INK, LINEN, NIGHT, RED, WHITE } from '../kit/palette.ts';
import { box } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';
import { stamp } from '../kit/sprites.ts';

/** A row that starts at `x`, `y`. */
export interface Span {
  x: number;
  y: number;
  length: number;
}

export function labelled(pen: Pen, name: string, value: number, { x, y, length }: Span, urgent: boolean): void {
  caption(pen, name, x, y, { size: 23, colour: LINEN, align: 'left' });
  const colour = urgent ? '#ff7a5c' : FLAME;
  caption(pen, String(value), x + length, y - 2, { size: 30, colour, align: 'right', most: 40 });
}

/** It is 18 high. */
export function bar(pen: Pen, { x, y, length }: Span, filled: number, colour: string): void {
  const paint = (own: Pen): void => {
    own.line(box(0, 0, length, 18, 3), darker(BRASS, 0.35), 7);
    own.shape(box(0, 0, length, 18, 3), NIGHT, 3);
  };
  stamp(pen, { key: ['bar', length], bounds: [-4, -4, length + 8, 26], paint }, x, y);
  const reach = Math.ceil(filled * (length - 2));
  pen.rect(x + 1, y + 1, reach, 16, colour);
  pen.rect(x + 1, y + 3, reach, 3, faint(WHITE, 0.35));
  pen.rect(x + 1, y + 13, reach, 4, faint(INK, 0.25));
}

/** The colour for so much `left` of something that must not run out. */
export function waning(left: number): string {
  return left > 0.6 ? GREEN : left > 0.3 ? FLAME : RED;
}
