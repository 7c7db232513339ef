import { plaque } from '../../fittings/plaque.ts';
import { steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { share } from '../../kit/share.ts';
import { stamp } from '../../kit/sprites.ts';
import { heart } from '../../meters/heart.ts';
import type { TalkScene } from '../../scene.ts';

/** More would cover the speaker, so a longer scale is shrunk to this one. */
const MOST = 6;
const PITCH = 42;

/** A plaque that ends at `right`. A heart won is large and solid, and one still to win is a small outline. */
export function hearts(pen: Pen, { level, full }: NonNullable<TalkScene['warmth']>, right: number, y: number): void {
  const count = Math.min(MOST, Math.max(1, Math.ceil(full)));
  const won = Math.round(share(level, full) * count);
  const width = count * PITCH + 14;
  const paint = (own: Pen): void => {
    plaque(own, [-width, -25, width, 50]);
    for (const i of steps(0, count)) own.at({ x: 7 - width + (i + 0.5) * PITCH }, () => heart(own, i < won));
  };
  stamp(pen, { key: ['hearts', count, won], bounds: [-width - 4, -29, width + 8, 58], paint }, right, y);
}
