// What stands along the common room's back wall. Each is about 200 high, and meets the floor at the origin.

import {
  BRASS,
  darker,
  EMBER,
  faint,
  GOLD,
  INK,
  lighter,
  NIGHT,
  OAK,
  PLASTER,
  STONE,
  WALNUT,
  WINE,
} from '../kit/palette.ts';
import { arch, box, steps } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';
import { mottle, stones, uprightBoards } from '../kit/surfaces.ts';
import { WIDTH } from '../layout.ts';
import type { Phase } from '../scene.ts';
import { cask } from './barrels.ts';
import { casement } from './casement.ts';
import { flames } from './fire.ts';
import { logEnd, tankard } from './supplies.ts';

const AIR: Record<Phase, { wall: string; shade: string }> = {
  day: { wall: PLASTER, shade: faint(NIGHT, 0) },
  evening: { wall: '#b07a4a', shade: faint('#2a0c14', 0.14) },
  night: { wall: '#565a7c', shade: faint('#0b0c28', 0.32) },
};

/** Dims whatever has been painted so far, as the hour requires. */
export function dim(pen: Pen, phase: Phase): void {
  pen.blend('source-atop', () => pen.wash(AIR[phase].shade));
}

export function backWall(pen: Pen, phase: Phase, floor: number): void {
  pen.wash(AIR[phase].wall);
  mottle(pen, [0, 0, WIDTH, floor], faint(INK, 0.05));
  uprightBoards(pen, [0, floor - 52, WIDTH, 52], WALNUT, 30);
  pen.shape(box(-5, floor - 58, WIDTH + 10, 8), darker(OAK, 0.2), 3);
}

export function bar(pen: Pen, width: number): void {
  const left = -width / 2;
  uprightBoards(pen, [left, -280, width, 280], darker(WALNUT, 0.2), 40);
  pen.glow(0, -110, width * 0.6, EMBER, 0.45);
  for (const x of [-156, -78, 0, 78, 156].filter((at) => Math.abs(at) < width / 2)) {
    pen.at({ x, y: -110, scale: 0.92 }, () => cask(pen));
  }
  pen.shape(box(left, -74, width, 8), darker(OAK, 0.25), 3);
  pen.shape(box(left, -46, width, 46), darker(OAK, 0.2), 3.5);
  for (const x of steps(left + 8, -left - 40, 58)) pen.shape(box(x, -29, 50, 22, 3), darker(WALNUT, 0.1), 2);
  pen.shape(box(left, -50, width, 13, 3), lighter(OAK, 0.2), 3.5);
  for (const x of [-38, 42]) pen.at({ x, y: -65, scale: 0.85 }, () => tankard(pen));
}

export function chimney(pen: Pen): void {
  pen.shape(box(-88, -280, 176, 280), STONE, 4, () => stones(pen, [-88, -280, 176, 280], lighter(STONE, 0.08), 26));
  pen.shape(box(-98, -158, 196, 14, 3), darker(OAK, 0.1), 3.5);
  pen.shape(box(-96, -2, 192, 12, 4), lighter(STONE, 0.15), 3.5);
}

/** Fills the chimney's opening. It gives light, so it is painted after the room is dimmed. */
export function fire(pen: Pen, blazing: boolean): void {
  pen.blend('screen', () => pen.glow(0, -40, blazing ? 540 : 190, EMBER, blazing ? 0.7 : 0.35));
  pen.shape(arch(-70, -134, 140, 132, 34), darker(WALNUT, 0.75), 5, () => {
    pen.glow(0, -20, blazing ? 220 : 100, EMBER, blazing ? 1 : 0.7);
    if (!blazing) return pen.at({ y: -10, scale: 0.5 }, () => flames(pen));
    for (const side of [-1, 1]) pen.at({ x: side * 36, y: -12, scale: 1.12, mirror: side < 0 }, () => flames(pen));
    pen.at({ y: -12, scale: 0.9 }, () => flames(pen));
  });
}

export function woodpile(pen: Pen): void {
  for (const [row, count] of [3, 2, 3, 2, 1].entries()) {
    for (const i of steps(0, count)) logEnd(pen, (i - (count - 1) / 2) * 21, -11 - row * 18, 11);
  }
}

export function curtainedWindow(pen: Pen, phase: Phase): void {
  pen.at({ y: -58 }, () => casement(pen, phase, 116, 86));
  for (const mirror of [false, true]) {
    pen.at({ mirror }, () => {
      pen.shape('M40-152H86V-50H62Q64-70 74-84Q46-104 40-152Z', WINE, 3);
      pen.line('M58-148Q60-112 76-90M74-148L80-96', faint(INK, 0.4), 2);
      pen.rod('M72-84H86', GOLD, 3, 2);
    });
  }
  pen.rod('M-90-153H90', BRASS, 3, 2.5);
}
