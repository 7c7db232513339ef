import { CREAM, darker, LINEN, lighter, RED, WHITE } from '../kit/palette.ts';
import type { Pen } from '../kit/pen.ts';

const HEART = 'M0 16C-30-4-14-25 0-9C14-25 30-4 0 16Z';

/** At the origin: large and solid when `whole`, and otherwise a small outline. */
export function heart(pen: Pen, whole: boolean): void {
  pen.at({ scale: whole ? 1.08 : 0.72 }, () => {
    if (whole) pen.fill(HEART, pen.linear(0, -16, 0, 16, [lighter(RED, 0.25), RED]));
    pen.line(HEART, whole ? CREAM : darker(LINEN, 0.3), whole ? 2 : 3.5);
    if (whole) pen.line('M-12-4Q-12-9-7-9', WHITE, 2.5);
  });
}
