import { CREAM, EMBER, FLAME, RED, WALNUT } from '../kit/palette.ts';
import type { Pen } from '../kit/pen.ts';

const FLAMES =
  'M-46 0C-66-24-48-44-50-72Q-34-60-30-44Q-26-76-6-98Q-4-70 12-54Q22-66 22-84Q38-66 38-44Q48-52 50-66C62-36 62-16 46 0Z';

/** A fire about 110 high, on two logs at the origin. */
export function flames(pen: Pen): void {
  for (const [colour, scale] of [
    [RED, 1.15],
    [EMBER, 0.95],
    [FLAME, 0.66],
    [CREAM, 0.34],
  ] as const) {
    pen.at({ scale }, () => pen.fill(FLAMES, colour));
  }
  pen.rod('M-43 6L37-10M-37-10L45 6', WALNUT, 11);
}
