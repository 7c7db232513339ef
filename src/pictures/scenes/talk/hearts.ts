import { BRASS, CREAM, darker, LINEN, lighter, RED, WHITE, WINE } from '../../kit/palette.ts';
import { box, steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { share } from '../../kit/share.ts';
import { stamp } from '../../kit/sprites.ts';
import type { TalkScene } from '../../scene.ts';

const HEART = 'M0 16C-30-4-14-25 0-9C14-25 30-4 0 16Z';
/** More would cover the speaker, so a longer scale is shrunk to this one. */
const MOST = 6;
const PITCH = 42;

/** A plaque that ends at `right`. A heart won is large and solid, and one still to win is a small outline. */
export function hearts(pen: Pen, { level, full }: NonNullable<TalkScene['warmth']>, right: number, y: number): void {
  const count = Math.min(MOST, Math.max(1, Math.ceil(full)));
  const won = Math.round(share(level, full) * count);
  const width = count * PITCH + 14;
  const paint = (own: Pen): void => {
    const plaque = box(-width, -25, width, 50, 14);
    own.fill(plaque, darker(WINE, 0.8));
    own.rod(plaque, BRASS, 3, 2);
    for (const i of steps(0, count)) own.at({ x: 7 - width + (i + 0.5) * PITCH }, () => heart(own, i < won));
  };
  stamp(pen, { key: ['hearts', count, won], bounds: [-width - 4, -29, width + 8, 58], paint }, right, y);
}

function heart(pen: Pen, won: boolean): void {
  pen.at({ scale: won ? 1.08 : 0.72 }, () => {
    if (won) pen.fill(HEART, pen.linear(0, -16, 0, 16, [lighter(RED, 0.25), RED]));
    pen.line(HEART, won ? CREAM : darker(LINEN, 0.3), won ? 2 : 3.5);
    if (won) pen.line('M-12-4Q-12-9-7-9', WHITE, 2.5);
  });
}
