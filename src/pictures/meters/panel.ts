// The three meters, down the right of the picture. Each has a length and a number as well as a colour.

import { caption } from '../kit/lettering.ts';
import {
  BRASS,
  CREAM,
  darker,
  EMBER,
  FLAME,
  faint,
  GREEN,
  INK,
  LINEN,
  NIGHT,
  RED,
  WALNUT,
  WHITE,
} from '../kit/palette.ts';
import { box, oval } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';
import { share } from '../kit/share.ts';
import { around, stamp } from '../kit/sprites.ts';
import { uprightBoards } from '../kit/surfaces.ts';
import { HEIGHT, STAGE, WIDTH } from '../layout.ts';
import { portrait, snore } from '../people/portrait.ts';
import type { Meters, Sleeper } from '../scene.ts';
import { emblem } from '../things/icons.ts';
import { candle } from './candle.ts';

const LEFT = STAGE + 14;
const LENGTH = 116;
const MIDDLE = LEFT + LENGTH / 2;
const SLEEP_ROW = 330;
const NOISE_ROW = 390;

/** `withFace` is for scenes that do not show the sleeper themselves. The candle takes whatever room is left. */
export function panel(pen: Pen, { candle: { left, full }, noise, sleeper }: Meters, withFace: boolean): void {
  stamp(pen, { key: ['panel'], bounds: [STAGE, 0, WIDTH - STAGE, HEIGHT], opaque: true, paint: paintBoard });
  const candleRow = sleeper ? (withFace ? 186 : 284) : 338;
  candle(pen, share(left, full), Math.min(candleRow - 102, 190), MIDDLE - 2, candleRow - 24);
  reading(pen, 'Candle', left, candleRow, left <= full / 6);
  if (sleeper) sleepMeter(pen, sleeper, withFace);
  noiseMeter(pen, noise);
}

function paintBoard(pen: Pen): void {
  uprightBoards(pen, [STAGE, 0, WIDTH - STAGE, HEIGHT], darker(WALNUT, 0.35), 47);
  pen.wash(pen.linear(0, 0, 0, HEIGHT, [faint(NIGHT, 0.25), faint(NIGHT, 0.65)]));
  pen.rect(STAGE, 0, 7, HEIGHT, INK);
  pen.rect(STAGE + 2, 0, 2, HEIGHT, pen.linear(0, 0, 0, HEIGHT, [BRASS, darker(BRASS, 0.6)]));
}

function reading(pen: Pen, name: string, value: number, y: number, urgent: boolean): void {
  caption(pen, name, LEFT, y, { size: 23, colour: LINEN, align: 'left' });
  caption(pen, String(value), LEFT + LENGTH, y - 2, {
    size: 30,
    colour: urgent ? '#ff7a5c' : FLAME,
    align: 'right',
    most: 40,
  });
}

function bar(pen: Pen, y: number, filled: number, colour: string): void {
  const paint = (own: Pen): void => {
    own.line(box(0, 0, LENGTH, 18, 3), darker(BRASS, 0.35), 7);
    own.shape(box(0, 0, LENGTH, 18, 3), NIGHT, 3);
  };
  stamp(pen, { key: ['bar'], bounds: [-4, -4, LENGTH + 8, 26], paint }, LEFT, y);
  const length = Math.ceil(filled * (LENGTH - 2));
  pen.rect(LEFT + 1, y + 1, length, 16, colour);
  pen.rect(LEFT + 1, y + 3, length, 3, faint(WHITE, 0.35));
  pen.rect(LEFT + 1, y + 13, length, 4, faint(INK, 0.25));
}

function sleepMeter(pen: Pen, sleeper: Sleeper, withFace: boolean): void {
  const left = share(sleeper.sleep, sleeper.full);
  if (withFace) {
    portrait(pen, sleeper.face, sleeper.mood, LEFT + 46, 262, 47);
    snore(pen, sleeper, LEFT + 84, 252, 0.66);
  }
  reading(pen, 'Sleep', sleeper.sleep, SLEEP_ROW, left <= 0.3);
  bar(pen, SLEEP_ROW + 18, left, left > 0.6 ? GREEN : left > 0.3 ? FLAME : RED);
}

function noiseMeter(pen: Pen, { level, dog, watchman, dogStirred }: Meters['noise']): void {
  const come = level >= watchman;
  reading(pen, 'Noise', level, NOISE_ROW, dogStirred || come);
  bar(pen, NOISE_ROW + 18, share(level, watchman), dogStirred || come ? RED : EMBER);
  const dogAt = LEFT + Math.round(share(dog, watchman) * LENGTH);
  // The dog's mark stays true, and its badge gives way to the watchman's.
  mark(pen, 'sitting-dog', dogAt, Math.min(Math.max(dogAt - 4, LEFT + 14), LEFT + LENGTH - 48), dogStirred);
  mark(pen, 'old-lantern', LEFT + LENGTH - 2, LEFT + LENGTH - 11, come);
}

function mark(pen: Pen, icon: string, x: number, badgeX: number, roused: boolean): void {
  pen.rect(x - 2, NOISE_ROW + 16, 5, 24, INK);
  pen.rect(x - 1, NOISE_ROW + 16, 3, 32, CREAM);
  const paint = (own: Pen): void => {
    own.fill(oval(0, 0, 17), roused ? RED : INK);
    own.line(oval(0, 0, 17), roused ? CREAM : darker(BRASS, 0.2), roused ? 3 : 2);
    emblem(own, icon, 0, 0, 13, roused ? WHITE : LINEN);
  };
  stamp(pen, { key: ['mark', icon, roused], bounds: around(20), paint }, badgeX, NOISE_ROW + 62);
}
