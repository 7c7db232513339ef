// The kitchen's wall, hearth and table, which fill a wide, low picture.

import {
  darker,
  EMBER,
  FLAME,
  faint,
  INK,
  IRON,
  LINEN,
  lighter,
  MOSS,
  NIGHT,
  OAK,
  STONE,
  WALNUT,
} from '../kit/palette.ts';
import { arch, box, oval, steps } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';
import { boards, mottle, stones } from '../kit/surfaces.ts';
import { LOW, WIDTH } from '../layout.ts';
import { thing } from '../things/thing.ts';
import { flames } from './fire.ts';

export const TABLE = 218;
export const SHELF = 104;

export function wall(pen: Pen): void {
  pen.wash('#8f6a45');
  mottle(pen, [0, 0, WIDTH, LOW], faint(INK, 0.05));
  pen.wash(pen.linear(200, 0, WIDTH, 0, [faint(FLAME, 0.3), faint(NIGHT, 0.2), faint(NIGHT, 0.45)]));
  pen.shape(box(496, -5, 20, LOW), WALNUT, 3.5);
  pen.rod('M506 56L462 8', WALNUT, 12);
  pen.shape(box(-5, -5, WIDTH + 10, 21), WALNUT, 4);
  pen.shape(`M548 ${SHELF}v34l24-34ZM684 ${SHELF}v34l-24-34Z`, WALNUT, 3);
  pen.shape(box(522, SHELF, 190, 12, 3), OAK, 3.5);
}

/** What hangs from the beam. */
export function provisions(pen: Pen): void {
  for (const [icon, colour, x, y] of [
    ['garlic', LINEN, 358, 62],
    ['herbs-bundle', lighter(MOSS, 0.2), 404, 74],
    ['ham-shank', '#b5583f', 452, 84],
  ] as const) {
    pen.line(`M${x} 16V${y}`, INK, 2.5);
    thing(pen, { icon, colour, finish: 'matt' }, { x, y, radius: 22 });
  }
}

export function hearth(pen: Pen): void {
  const breast = box(-10, -10, 182, LOW + 20);
  pen.shape(breast, STONE, 4, () => stones(pen, [0, 0, 172, LOW], STONE, 28));
  const opening = arch(16, 84, 134, 200, 44);
  pen.shape(opening, darker(WALNUT, 0.7), 5, () => {
    pen.glow(83, 236, 170, EMBER, 1);
    pen.at({ x: 83, y: 262 }, () => flames(pen));
    pen.dashed('M83 84V128', INK, 5, [4, 7]);
    pen.line('M52 156Q83 100 114 156', INK, 4);
    pen.shape(
      'M50 158C28 208 62 212 83 212S138 208 116 158Z',
      pen.linear(0, 158, 0, 212, [darker(IRON, 0.45), darker(IRON, 0.7), darker(EMBER, 0.4)]),
      4,
    );
    pen.shape(oval(83, 157, 38, 7), darker(IRON, 0.2), 3);
  });
  pen.shape(box(-10, 54, 194, 18, 3), darker(OAK, 0.15), 4);
  for (const x of steps(34, 150, 50)) {
    pen.shape(oval(x, 33, 20), darker(LINEN, 0.15), 3);
    pen.line(oval(x, 33, 12), faint('#2f5070', 0.7), 3);
  }
  pen.blend('screen', () => pen.glow(100, 220, 260, EMBER, 0.35));
}

export function table(pen: Pen): void {
  const top = `M186 ${TABLE}H730V286H150Z`;
  pen.shape(top, OAK, 4, () => {
    boards(pen, [140, TABLE, 590, 70], lighter(OAK, 0.08), 23);
    pen.glow(230, TABLE + 20, 220, FLAME, 0.3);
  });
}
