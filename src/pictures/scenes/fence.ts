// The loot sack, a little smaller than at home, beside the fence at his counter.

import { plaque } from '../fittings/plaque.ts';
import { caption } from '../kit/lettering.ts';
import { vignette } from '../kit/light.ts';
import {
  BRASS,
  darker,
  EMBER,
  FLAME,
  faint,
  GOLD,
  INK,
  NIGHT,
  OAK,
  STEEL,
  STONE,
  TEAL,
  WALNUT,
} from '../kit/palette.ts';
import { box, steps } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';
import { stamp } from '../kit/sprites.ts';
import { boards, stones, uprightBoards } from '../kit/surfaces.ts';
import { HEIGHT, WIDTH } from '../layout.ts';
import { paintCandle } from '../meters/candle.ts';
import { dressed, hangingArm } from '../people/body.ts';
import { faceKey, head } from '../people/head.ts';
import type { FenceScene } from '../scene.ts';
import { coin, coinFace } from '../things/coins.ts';
import { tag } from '../things/tags.ts';
import { thing } from '../things/thing.ts';
import { sack } from './pile/bags.ts';
import { moved } from './pile/pile.ts';

const SACK = { x: 34, y: 76, scale: 0.84 };
const NECK = { x: 606, y: 232, scale: 0.88, mirror: true };
const COUNTER = 344;

export function fence(pen: Pen, { face, mood, things, coins }: FenceScene): void {
  stamp(pen, {
    key: ['fence', faceKey(face)],
    bounds: [0, 0, WIDTH, HEIGHT],
    opaque: true,
    paint: (own) => {
      cellar(own);
      own.at(NECK, () => {
        dressed(own, face, 'coat');
        hangingArm(own, face, 'left');
        hangingArm(own, face, 'right');
      });
      counter(own);
      bench(own);
      own.at(SACK, () => sack(own));
      vignette(own, WIDTH, HEIGHT, 0.45);
    },
  });
  head(pen, face, mood, NECK);
  // The heap grows by a coin for about every 40% more money, so that both a few and a fortune show.
  const heap = Math.min(18, Math.ceil(2 * Math.log2(1 + Math.max(0, coins))));
  stamp(
    pen,
    { key: ['coins', heap], bounds: [-56, -70, 112, 90], paint: (own) => stacks(own, heap) },
    566,
    COUNTER + 14,
  );
  caption(pen, String(coins), 630, 428, { size: 36, colour: FLAME, most: 104 });
  const laid = moved(things, SACK.x, SACK.y, SACK.scale);
  for (const placed of laid) thing(pen, placed, placed);
  for (const placed of laid) tag(pen, placed);
}

function cellar(pen: Pen): void {
  stones(pen, [0, 0, WIDTH, HEIGHT], darker(STONE, 0.35), 40);
  pen.glow(610, 180, 250, EMBER, 0.7);
  pen.glow(610, 170, 150, FLAME, 0.4);
  pen.line('M480 6Q600 36 730 4', INK, 3);
  for (const [icon, colour, x, y] of [
    ['skeleton-key', STEEL, 524, 42],
    ['pocket-watch', GOLD, 580, 42],
    ['keyring', BRASS, 688, 40],
  ] as const) {
    thing(pen, { icon, colour, finish: 'shiny' }, { x, y, radius: 21 });
  }
}

function counter(pen: Pen): void {
  uprightBoards(pen, [0, COUNTER, WIDTH, HEIGHT - COUNTER], WALNUT, 44);
  pen.rect(0, COUNTER + 36, WIDTH, 12, faint(NIGHT, 0.45));
  const top = box(-6, COUNTER - 6, WIDTH + 12, 42);
  pen.shape(top, OAK, 4, () => boards(pen, [0, COUNTER - 6, WIDTH, 42], OAK, 30));
  pen.shape(`M508 ${COUNTER - 4}H630l8 44H500Z`, darker(TEAL, 0.15), 3);
  pen.glow(678, COUNTER - 54, 70, FLAME, 0.5);
  pen.at({ x: 674, y: COUNTER + 16, scale: 0.66 }, () => paintCandle(pen, 52, 'lit'));
  plaque(pen, [524, 402, 168, 52]);
  coinFace(pen, 554, 428, 16);
}

/** The sack is seen from above, so it has a floor of its own, parted from the fence's corner by a post. */
function bench(pen: Pen): void {
  pen.within(box(0, 0, 486, HEIGHT), () => boards(pen, [0, 0, 486, HEIGHT], WALNUT));
  pen.shape(box(480, -5, 16, HEIGHT + 10), darker(OAK, 0.3));
}

function stacks(pen: Pen, count: number): void {
  for (const [x, y, first, most] of [
    [0, -4, 0, 8],
    [-30, 4, 8, 6],
    [30, 6, 14, 4],
  ] as const) {
    for (const level of steps(0, Math.max(0, Math.min(most, count - first)))) {
      coin(pen, x + (level % 3) - 1, y - level * 6);
    }
  }
}
