// The three meters, down the right of the picture. Each has a length and a number as well as a colour.

import { BRASS, darker, faint, INK, NIGHT, WALNUT } from '../kit/palette.ts';
import type { Pen } from '../kit/pen.ts';
import { share } from '../kit/share.ts';
import { stamp } from '../kit/sprites.ts';
import { uprightBoards } from '../kit/surfaces.ts';
import { HEIGHT, STAGE, WIDTH } from '../layout.ts';
import { portrait, snore } from '../people/portrait.ts';
import type { Meters, Sleeper } from '../scene.ts';
import { bar, labelled, waning } from './bar.ts';
import { candle } from './candle.ts';
import { alarming, noiseBar } from './noise.ts';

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
  if (pen.plain) pen.wash(INK);
  else uprightBoards(pen, [STAGE, 0, WIDTH - STAGE, HEIGHT], darker(WALNUT, 0.35), 47);
  pen.wash(pen.linear(0, 0, 0, HEIGHT, [faint(NIGHT, 0.25), faint(NIGHT, 0.65)]));
  pen.rect(STAGE, 0, 7, HEIGHT, INK);
  pen.rect(STAGE + 2, 0, 2, HEIGHT, pen.linear(0, 0, 0, HEIGHT, [BRASS, darker(BRASS, 0.6)]));
}

function reading(pen: Pen, name: string, value: number, y: number, urgent: boolean): void {
  labelled(pen, name, value, { x: LEFT, y, length: LENGTH }, urgent);
}

function sleepMeter(pen: Pen, sleeper: Sleeper, withFace: boolean): void {
  const left = share(sleeper.sleep, sleeper.full);
  if (withFace) {
    portrait(pen, sleeper.face, sleeper.mood, LEFT + 46, 262, 47);
    snore(pen, sleeper, LEFT + 84, 252, 0.66);
  }
  reading(pen, 'Sleep', sleeper.sleep, SLEEP_ROW, left <= 0.3);
  bar(pen, { x: LEFT, y: SLEEP_ROW + 18, length: LENGTH }, left, waning(left));
}

function noiseMeter(pen: Pen, noise: Meters['noise']): void {
  reading(pen, 'Noise', noise.level, NOISE_ROW, alarming(noise));
  noiseBar(pen, noise, { x: LEFT, y: NOISE_ROW + 18, length: LENGTH }, 44);
}
