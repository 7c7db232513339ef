// The insides of hard luggage, seen from above with the lid thrown back.
import {
  BRASS,
  darker,
  faint,
  GOLD,
  INK,
  IRON,
  LINEN,
  lighter,
  NIGHT,
  OAK,
  STEEL,
  TEAL,
  WALNUT,
  WINE,
} from '../../kit/palette.ts';
import { box, oval, star, steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import type { Bounds } from '../../kit/sprites.ts';
import { boards, lattice, mottle, stud } from '../../kit/surfaces.ts';

const ALL: Bounds = [-40, -50, 580, 480];
const RIM = box(-30, -28, 560, 442, 12);
const HOLE = box(-6, -5, 512, 392, 4);
const LID = 'M-22-26L-36-70H536L522-26Z';

/** Four walls that fall away to the bottom. The candle reaches the two that face it. */
function walls(pen: Pen): void {
  pen.fill('M-6-5H506L474 30H26Z', faint(NIGHT, 0.5));
  pen.fill('M506-5V387L474 360V30Z', faint(NIGHT, 0.4));
  pen.fill('M-6-5L26 30V360L-6 387Z', faint(LINEN, 0.08));
  pen.fill('M-6 387L26 360H474L506 387Z', faint(NIGHT, 0.15));
  pen.line(`${box(26, 30, 448, 330)}M-6-5L26 30M506-5L474 30M506 387L474 360M-6 387L26 360`, faint(INK, 0.55), 2.5);
  pen.hollow(box(26, 30, 448, 330), 22, 0.07);
}

/** Paints at each corner of the rim, with x and y both running inwards. */
function corners(pen: Pen, paint: () => void): void {
  for (const [x, y, turn] of [
    [-30, -28, 0],
    [530, -28, 90],
    [530, 414, 180],
    [-30, 414, 270],
  ] as const) {
    pen.at({ x, y, turn }, paint);
  }
}

function fittings(pen: Pen, metal: string): void {
  for (const x of [90, 350]) {
    pen.shape(box(x, -40, 60, 22, 6), pen.linear(0, -40, 0, -18, [lighter(metal, 0.5), darker(metal, 0.3)]), 3);
    pen.line(`M${x + 20}-40v22m20 0v-22`, INK, 2);
  }
  pen.shape(
    'M214 388H286V410Q250 440 214 410Z',
    pen.linear(286, 388, 214, 420, [lighter(metal, 0.4), darker(metal, 0.2)]),
    3.5,
  );
  pen.fill(`${oval(250, 401, 6)}M248 402h4l3 15h-10Z`, INK);
}

export function trunk(pen: Pen): void {
  pen.shape(LID, darker(TEAL, 0.55), 5);
  pen.shadow(RIM, 14);
  pen.shape(RIM, OAK, 6, () => boards(pen, ALL, OAK, 120));
  pen.shape(HOLE, darker(TEAL, 0.25), 5, () => {
    for (const [column, x] of steps(10, 510, 48).entries()) {
      pen.rect(x + 21, -10, 6, 400, faint(LINEN, 0.07));
      for (const y of steps(column % 2 ? 10 : 38, 390, 56)) pen.fill(star(x, y, 10), faint(LINEN, 0.16));
    }
    walls(pen);
  });
  corners(pen, () => {
    pen.shape('M-2 8Q-2-2 8-2H66L56 12 66 25H25V66L12 56-2 66Z', BRASS, 3.5);
    for (const [x, y] of [
      [12, 12],
      [42, 12],
      [12, 42],
    ] as const)
      stud(pen, x, y, 4, GOLD);
  });
  fittings(pen, BRASS);
}

export function strongbox(pen: Pen): void {
  pen.shape(LID, darker(IRON, 0.5), 5);
  pen.shadow(RIM, 14);
  pen.shape(RIM, pen.linear(530, -28, -30, 414, [STEEL, IRON, lighter(IRON, 0.2), IRON]), 6, () =>
    mottle(pen, ALL, faint(OAK, 0.22)),
  );
  pen.shape(HOLE, darker(IRON, 0.36), 5, () => {
    mottle(pen, ALL, faint(OAK, 0.09));
    for (const band of [box(120, -10, 44, 410), box(336, -10, 44, 410), box(-10, 172, 520, 44)]) {
      pen.fill(band, darker(IRON, 0.24));
      pen.line(band, faint(INK, 0.5), 2.5);
    }
    for (const x of [142, 358]) for (const y of steps(62, 350, 66)) stud(pen, x, y, 5, IRON);
    walls(pen);
  });
  for (const x of steps(-18, 520, 48.7)) for (const y of [-16, 401]) stud(pen, x, y, 5.5, STEEL);
  for (const y of steps(30, 390, 46.4)) for (const x of [-18, 518]) stud(pen, x, y, 5.5, STEEL);
  fittings(pen, STEEL);
}

export function casket(pen: Pen): void {
  const [rim, hole] = [box(-30, -28, 560, 442, 40), box(-6, -5, 512, 392, 26)];
  pen.shape(LID, darker(WINE, 0.45), 5);
  pen.shadow(rim, 14);
  pen.shape(rim, pen.linear(530, -28, -30, 414, [WALNUT, darker(WALNUT, 0.5)]), 6);
  pen.dashed(box(-19, -17, 538, 419, 32), GOLD, 5, [0.1, 11]);
  pen.shape(hole, darker(WINE, 0.35), 5, () => {
    for (const [row, y] of steps(-2, 440, 48).entries()) {
      for (const x of steps(row % 2 ? 10 : -38, 560, 96)) pen.glow(x + 6, y - 6, 50, lighter(WINE, 0.1), 0.6);
    }
    pen.line(lattice([10, -2, 576, 480], 96), faint(INK, 0.3), 3);
    for (const [row, y] of steps(-2, 440, 48).entries()) {
      for (const x of steps(row % 2 ? -38 : 10, 560, 96)) stud(pen, x, y, 4, darker(WINE, 0.2));
    }
    pen.hollow(hole, 30);
  });
  pen.rod(hole, GOLD, 3, 2);
  corners(pen, () => {
    pen.shape('M4 62C-8 20 20-8 62 4C50 8 54 24 38 22C42 36 36 42 22 38C24 54 8 50 4 62Z', GOLD, 3);
    stud(pen, 22, 22, 7, lighter(TEAL, 0.2));
  });
  fittings(pen, GOLD);
}
