// What each of the debt's milestones does for the house, and how that part of it looked before.
import {
  BRASS,
  CREAM,
  darker,
  EMBER,
  FLAME,
  faint,
  GOLD,
  GREEN,
  INK,
  IRON,
  LINEN,
  lighter,
  MOSS,
  NIGHT,
  OAK,
  RED,
  STEEL,
  STONE,
  STRAW,
  TEAL,
  WALNUT,
  WHITE,
  WINE,
} from '../../kit/palette.ts';
import { box, each, oval, star, steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { stud } from '../../kit/surfaces.ts';
import { paintCandle } from '../../meters/candle.ts';
import { drop } from '../../people/signs.ts';
import { emblem } from '../../things/icons.ts';
import { BEDROOMS, TILES, WALL } from './house.ts';

export interface Improvement {
  before?: (pen: Pen) => void;
  after: (pen: Pen) => void;
  /** It gives or catches the light, so the hour does not dim it. */
  shines?: boolean;
}

const BOARD = 'M-36 14H36V72Q34 90 0 100Q-34 90-36 72Z';

/** Hanging by one chain, with its paint flaking. */
function fadedSign(pen: Pen): void {
  pen.dashed('M298 128V142M250 128v12', INK, 4, [2, 5]);
  pen.at({ x: 270, y: 138, turn: -19, scale: 0.94 }, () => {
    pen.shape(BOARD, darker(STONE, 0.1), 4, () => {
      pen.fill('M-40 10H-4L-14 30-26 34-22 52-40 60ZM40 50L22 58 26 74 10 84 14 104H40Z', darker(WINE, 0.1));
      pen.line('M-13 14V98M13 14V98M24 14l-5 12 6 9', faint(INK, 0.5), 2);
    });
    pen.at({ x: -2, y: 84, scale: 0.48 }, () => paintCandle(pen, 72, 'out'));
  });
}

function paintedSign(pen: Pen): void {
  pen.at({ x: 274, y: 128, turn: 4 }, () => {
    pen.dashed('M-24 0V14M24 0V14', INK, 4, [2, 5]);
    pen.fill(BOARD, darker(WINE, 0.2));
    pen.within(BOARD, () => pen.glow(4, 36, 44, EMBER, 0.8));
    pen.rod(BOARD, GOLD, 3, 2.5);
    pen.at({ x: -2, y: 84, scale: 0.48 }, () => paintCandle(pen, 72, 'lit'));
  });
}

function leakingRoof(pen: Pen): void {
  const hole = 'M462 84l12-12 14 4 10-6 10 12-4 16-14 8-18-3Z';
  pen.shape(hole, NIGHT, 3, () => pen.line('M474 66l-3 44M492 66v44M456 88h56', OAK, 4));
  pen.at({ x: 534, y: 98, turn: 9 }, () => {
    pen.shape(box(-19, -14, 38, 28), darker(LINEN, 0.15), 2.5);
    pen.dashed(box(-14, -9, 28, 18), INK, 1.5, [3, 4]);
  });
  pen.rod('M336 106l26-22M338 88l22 20M654 72l18 28', STRAW, 7, 2);
  for (const y of [136, 170, 208]) drop(pen, { x: 700, y, scale: 0.75 });
  pen.shape('M687 234h26l-4 26h-18Z', STEEL, 3);
}

function mendedRoof(pen: Pen): void {
  pen.rod('M314 121Q508 129 700 117', darker(TEAL, 0.1), 4, 2);
  pen.rod('M696 119l-16 20-6 48-6 10v60', darker(TEAL, 0.1), 4, 2);
}

/** Cracks, bare laths and weeds. */
function neglect(pen: Pen): void {
  pen.line('M388 128l6 12-5 9 7 12M566 182l-6-12 5-8-4-12M626 130l-4 14 6 8', faint(INK, 0.75), 2);
  pen.shape('M438 166l14-8 10 8-2 14h-20Z', lighter(TILES, 0.15), 2, () =>
    pen.line('M436 166h28M436 173h28M450 166v7', INK, 1.5),
  );
  pen.rod(
    each([368, 430, 546, 612, 650], (x) => `M${x} 261q-2-12-9-17M${x} 261v-20M${x} 261q2-10 9-14`),
    STRAW,
    2,
    1.2,
  );
}

function windowBoxes(pen: Pen): void {
  for (const place of BEDROOMS) {
    pen.at(place, () => {
      pen.shape(
        each([-14, 0, 14], (x) => oval(x, 17, 9, 6)),
        GREEN,
        2,
      );
      pen.shape(box(-21, 19, 42, 10, 2), MOSS, 2.5);
      for (const x of [-14, 0, 14]) pen.shape(oval(x, x ? 15 : 13, 5), lighter(RED, 0.1), 1.5);
    });
  }
}

function coachLamps(pen: Pen): void {
  for (const x of [463, 553]) {
    pen.at({ x, y: 214 }, () => {
      pen.glow(0, 0, 40, FLAME, 0.7);
      pen.line('M0 12v12', INK, 4);
      pen.shape('M-10-10H10L7 12H-7Z', pen.radial(0, 2, 1, 14, [WHITE, FLAME]), 3);
      pen.shape('M-13-10L0-21 13-10Z', BRASS, 2.5);
    });
  }
}

function stairCarpet(pen: Pen): void {
  pen.shape(box(472, 255, 72, 9), lighter(STONE, 0.45), 2.5);
  pen.shape(box(460, 264, 96, 9), lighter(STONE, 0.45), 2.5);
  pen.shape('M488 254H528L544 284H472Z', RED, 2.5);
  pen.line('M483 264H533M478 273H538', GOLD, 2.5);
}

function flag(pen: Pen): void {
  pen.rod('M660 46V8', LINEN, 3, 2);
  stud(pen, 660, 6, 4, GOLD);
  pen.shape('M663 10Q678 4 690 10T716 9L704 23 716 36Q702 42 690 36T663 36Z', RED, 2.5);
  pen.fill(star(682, 22, 11), FLAME);
}

/** It stands over the door, in front of the chimney. */
function clockTower(pen: Pen): void {
  pen.shape('M480 124L483 62H533L536 124Z', WALL, 3.5, () =>
    pen.line('M485 60L482 124M531 60L534 124M480 121h56', WALNUT, 6),
  );
  pen.shape('M472 66Q498 56 508 36Q518 56 544 66Z', lighter(TEAL, 0.2), 3.5);
  pen.rod(oval(508, 92, 18), GOLD, 3, 2);
  pen.fill(oval(508, 92, 16), CREAM);
  pen.fill(
    each(steps(0, 4), (i) => oval(508 + 13 * Math.cos((i * Math.PI) / 2), 92 + 13 * Math.sin((i * Math.PI) / 2), 1.5)),
    IRON,
  );
  pen.line('M508 81V92l-7-5', INK, 3);
}

function weathercock(pen: Pen): void {
  pen.glow(508, 18, 40, FLAME, 0.6);
  pen.rod('M508 40V30M492 34H524l-5-3v6l5-3', GOLD, 2, 1.5);
  for (const [x, y] of [
    [-1.5, 0],
    [1.5, 0],
    [0, -1.5],
    [0, 1.5],
  ] as const)
    emblem(pen, 'rooster', 508 + x, 17 + y, 16, INK);
  emblem(pen, 'rooster', 508, 17, 16, FLAME);
  pen.fill(star(530, 10, 8) + star(486, 22, 5), WHITE);
}

/** In the order in which they are earned. */
export const IMPROVEMENTS: Improvement[] = [
  { before: fadedSign, after: paintedSign, shines: true },
  { before: leakingRoof, after: mendedRoof },
  { before: neglect, after: windowBoxes },
  { after: coachLamps, shines: true },
  { after: stairCarpet },
  { after: flag },
  { after: clockTower },
  { after: weathercock, shines: true },
];
