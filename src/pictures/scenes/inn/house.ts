// A half-timbered house in which nothing is quite straight.
import {
  BRASS,
  CREAM,
  DUSK,
  darker,
  EMBER,
  FLAME,
  faint,
  INK,
  lighter,
  MOSS,
  OAK,
  PLASTER,
  STONE,
  TEAL,
  WALNUT,
} from '../../kit/palette.ts';
import { arch, box, each, oval, steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { scatter } from '../../kit/scatter.ts';
import { lattice, mottle, stones, stud, uprightBoards } from '../../kit/surfaces.ts';
import type { Phase } from '../../scene.ts';
import { emblem } from '../../things/icons.ts';

/** Six along the upper floor, and one in each gable. */
export const BEDROOMS = [
  { x: 362, y: 151, turn: -3 },
  { x: 420, y: 151, turn: -1 },
  { x: 478, y: 152, turn: 1 },
  { x: 536, y: 152, turn: 0 },
  { x: 594, y: 151, turn: 2 },
  { x: 652, y: 149, turn: 3 },
  { x: 408, y: 86, turn: -3 },
  { x: 604, y: 82, turn: 3 },
];

export const TILES = '#9c4630';
export const WALL = lighter(PLASTER, 0.35);
const DOOR = arch(484, 198, 48, 60);

export function paintHouse(pen: Pen): void {
  pen.fill(oval(508, 258, 200, 9), faint(INK, 0.35));
  pen.at({ x: 52 }, () => chimney(pen));
  const ground = 'M346 180H670L666 258H350Z';
  pen.shape(ground, STONE, 4, () => {
    stones(pen, [340, 180, 340, 80], lighter(STONE, 0.25), 16);
    pen.rect(340, 180, 340, 18, faint(INK, 0.4));
  });
  const upper = 'M328 112H686L682 182Q508 190 334 184Z';
  pen.shape(upper, WALL, 4, () => {
    mottle(pen, [328, 112, 360, 80], faint(OAK, 0.12));
    pen.line(
      each(steps(333, 690, 58), (x) => `M${x + (x - 508) / 40} 112L${x} 190`),
      WALNUT,
      7,
    );
    pen.rect(320, 112, 380, 18, faint(INK, 0.3));
  });
  pen.rod('M330 183Q508 190 686 181', WALNUT, 7, 2.5);
  emblem(pen, 'cat', 456, 39, 16, INK);
  roof(pen);
  pen.at({ x: 408, y: 116, turn: -3 }, () => gable(pen));
  pen.at({ x: 603, y: 112, turn: 3 }, () => gable(pen));
  pen.rod(DOOR, lighter(STONE, 0.35), 7, 2);
  pen.shape(DOOR, OAK, 3, () => uprightBoards(pen, [484, 198, 48, 60], OAK, 12));
  stud(pen, 522, 232, 3, BRASS);
  for (const x of [326]) {
    pen.shape(`M${x - 9} 260q-6-15 0-30h18q6 15 0 30Z`, OAK, 3);
    pen.line(`M${x - 11} 238h22m0 14h-22`, INK, 2);
  }
  for (const x of [342, 458, 560]) pen.shape(`M${x - 20} 260q-6-14 7-16q4-12 16-6q14-4 13 9q9 4 4 13Z`, MOSS, 3);
  pen.line('M330 128H232M330 160Q326 134 296 129M232 128q-10-2-8-10t10-2', INK, 5);
}

function chimney(pen: Pen): void {
  for (const [i, radius] of [7, 10, 13, 16].entries())
    pen.fill(oval(522 + i * 19, 14 - i * 3.5, radius * 1.2, radius * 0.7), faint(CREAM, 0.45 - i * 0.09));
  const stack = 'M490 70L494 42 502 20 526 25 520 46V70Z';
  pen.shape(stack, STONE, 3.5, () => stones(pen, [486, 16, 46, 56], lighter(TILES, 0.15), 10));
  pen.rod('M499 20L530 26', STONE, 5, 2.5);
}

function roof(pen: Pen): void {
  const any = scatter(2);
  const slope = 'M312 120Q346 90 356 44Q500 66 656 38Q668 86 702 116Q508 128 312 120Z';
  pen.shape(slope, darker(TILES, 0.5), 4, () => {
    for (const [row, y] of steps(30, 126, 11).reverse().entries()) {
      for (const x of steps(300 + (row % 2) * 8, 710, 16)) {
        pen.shape(`M${x} ${y - 4}v10q8 10 16 0v-10Z`, darker(TILES, any(0, 0.3)), 1.2);
      }
    }
  });
}

function gable(pen: Pen): void {
  pen.shape('M-46 4L-42-42 0-82 42-42 46 4Z', WALL, 3, () => {
    pen.line('M-44 2H44M-26 2V-58M26 2V-58M-30-55H30M0-55V-80M-44-26L-26 0M44-26L26 0', WALNUT, 5);
    pen.line('M-50-30L0-76 50-30', faint(INK, 0.25), 14);
  });
  pen.rod('M-56-30Q-24-54 0-88Q24-54 56-30', darker(TILES, 0.15), 8);
}

/** What gives its own light, and so is not dimmed by the hour: the taproom. */
export function paintLights(pen: Pen, phase: Phase): void {
  const dark = phase !== 'day';
  for (const x of [378, 582]) {
    if (dark) pen.blend('screen', () => pen.glow(x + 28, 226, 74, EMBER, 0.6));
    if (dark)
      pen.fill(`M${x} 260h56l24 20h-104Z`, pen.linear(0, 260, 0, 280, [faint(FLAME, 0.35), faint(FLAME, 0.05)]));
    const pane = box(x, 205, 56, 32, 3);
    pen.shape(pane, pen.radial(x + 28, 228, 2, 38, [CREAM, FLAME, EMBER]), 4, () =>
      pen.line(lattice([x, 205, 56, 32], 14), faint(INK, 0.6), 1.3),
    );
    pen.line(`M${x + 28} 205v32`, INK, 3);
  }
  if (dark) pen.blend('screen', () => pen.glow(274, 170, 90, EMBER, 0.55));
}

/** A guest's window has its shutters open and a light in it. An empty room's are closed. */
export function paintWindow(pen: Pen, taken: boolean, phase: Phase): void {
  const pane = box(-13, -17, 26, 34, 2);
  const shutter = phase === 'day' ? TEAL : darker(phase === 'night' ? DUSK : TEAL, 0.3);
  if (!taken) {
    pen.shape(pane, shutter, 3);
    pen.line('M0-17V17M-13-8H13M-13 8H13', faint(INK, 0.8), 2);
    return;
  }
  if (phase !== 'day') pen.glow(0, 0, 40, EMBER, 0.8);
  pen.shape(box(-22, -17, 44, 34, 2), shutter, 2.5);
  pen.shape(pane, pen.radial(0, 6, 1, 26, [CREAM, FLAME, EMBER]), 3);
  pen.line('M0-17V17M-13-2H13', INK, 2.2);
}
