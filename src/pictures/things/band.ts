import { darker, FLAME, faint, INK, lighter, WHITE } from '../kit/palette.ts';
import { oval, star } from '../kit/paths.ts';
import type { Pen, Place } from '../kit/pen.ts';
import { around, stamp } from '../kit/sprites.ts';
import type { Prized } from '../scene.ts';
import { FINISH } from './finishes.ts';

const HOOP = 'M-14-33Q-2-39 10-33Q20 0 10 33Q-2 39-14 33Q-4 0-14-33Z';

/** A ring as it looks when worn, on a finger that points right. An icon would show it from the side. */
export function band(pen: Pen, { colour, prize }: Prized, { x, y, scale = 1, turn }: Place): void {
  const ink = 2 + 2 / scale;
  const paint = (own: Pen): void =>
    own.at({ scale, turn }, () => {
      own.glow(0, 0, 80, FLAME, prize ? 0.9 : 0.45);
      own.at({ x: -6 }, () => own.fill(HOOP, faint(INK, 0.3)));
      own.shape(HOOP, own.linear(0, -40, 0, 40, FINISH.shiny.tones(colour)), ink);
      own.shape(oval(3, 0, 19, 22), lighter(colour, 0.2), ink);
      own.shape(oval(3, 0, 12, 15), own.radial(7, -5, 1, 18, [lighter(colour, 0.6), darker(colour, 0.45)]), 2);
      own.fill(star(13, -13, 13), WHITE);
      if (prize) own.shape(star(-30, -46, 22) + star(36, 44, 16), WHITE, 2.5);
    });
  stamp(pen, { key: ['band', colour, prize, scale, turn], bounds: around(80 * scale), paint }, x, y);
}
