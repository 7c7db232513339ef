import { vignette } from '../kit/light.ts';
import {
  CREAM,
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
  RED,
  STONE,
  WALNUT,
} from '../kit/palette.ts';
import { arch, box, oval, steps } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';
import { stamp } from '../kit/sprites.ts';
import { boards, mottle, stones } from '../kit/surfaces.ts';
import { LOW, WIDTH } from '../layout.ts';
import { paintCandle } from '../meters/candle.ts';
import { dressed, foldedArms } from '../people/body.ts';
import { faceKey, head } from '../people/head.ts';
import type { KitchenScene, Look } from '../scene.ts';
import { thing } from '../things/thing.ts';

const NECK = { x: 262, y: 144, scale: 0.68 };
const TABLE = 218;
const SHELF = 104;
/** The middle of each place for a spare candle. */
const HOLDERS = [556, 614, 672];

export function kitchen(pen: Pen, { face, mood, haul, candles }: KitchenScene): void {
  stamp(pen, {
    key: ['kitchen', faceKey(face)],
    bounds: [0, 0, WIDTH, LOW],
    opaque: true,
    paint: (own) => {
      wall(own);
      hearth(own);
      own.at(NECK, () => dressed(own, face, 'apron'));
      table(own);
      own.at(NECK, () => foldedArms(own, face));
      vignette(own, WIDTH, LOW, 0.45);
    },
  });
  head(pen, face, mood, NECK);
  const paint = (own: Pen): void => own.at({ scale: 0.54 }, () => paintCandle(own, 112, 'fresh'));
  for (const x of HOLDERS.slice(0, candles))
    stamp(pen, { key: ['spare candle'], bounds: [-28, -80, 64, 88], paint }, x, SHELF - 3);
  spread(pen, haul);
}

/** One row of a few things, or two that overlap. */
function spread(pen: Pen, haul: Look[]): void {
  const behind = haul.length > 5 ? Math.floor(haul.length / 2) : 0;
  const rows = [
    { things: haul.slice(0, behind), middle: 552, y: TABLE - 26 },
    { things: haul.slice(behind), middle: behind ? 522 : 540, y: TABLE + (behind ? 20 : 2) },
  ];
  for (const { things, middle, y } of rows) {
    const pitch = Math.min(66, 330 / things.length);
    for (const [i, look] of things.entries()) {
      thing(pen, look, { x: middle + (i - (things.length - 1) / 2) * pitch, y, radius: 30, turn: i % 2 ? 12 : -12 });
    }
  }
}

function wall(pen: Pen): void {
  pen.wash('#8f6a45');
  mottle(pen, [0, 0, WIDTH, LOW], faint(INK, 0.05));
  pen.wash(pen.linear(200, 0, WIDTH, 0, [faint(FLAME, 0.3), faint(NIGHT, 0.2), faint(NIGHT, 0.45)]));
  pen.shape(box(496, -5, 20, LOW), WALNUT, 3.5);
  pen.rod('M506 56L462 8', WALNUT, 12);
  pen.shape(box(-5, -5, WIDTH + 10, 21), WALNUT, 4);
  for (const [icon, colour, x, y] of [
    ['garlic', LINEN, 358, 62],
    ['herbs-bundle', lighter(MOSS, 0.2), 404, 74],
    ['ham-shank', '#b5583f', 452, 84],
  ] as const) {
    pen.line(`M${x} 16V${y}`, INK, 2.5);
    thing(pen, { icon, colour, finish: 'matt' }, { x, y, radius: 22 });
  }
  pen.shape(`M548 ${SHELF}v34l24-34ZM684 ${SHELF}v34l-24-34Z`, WALNUT, 3);
  pen.shape(box(522, SHELF, 190, 12, 3), OAK, 3.5);
}

function hearth(pen: Pen): void {
  const breast = box(-10, -10, 182, LOW + 20);
  pen.shape(breast, STONE, 4, () => stones(pen, [0, 0, 172, LOW], STONE, 28));
  const opening = arch(16, 84, 134, 200, 44);
  pen.shape(opening, darker(WALNUT, 0.7), 5, () => {
    pen.glow(83, 236, 170, EMBER, 1);
    for (const [colour, scale] of [
      [RED, 1.15],
      [EMBER, 0.95],
      [FLAME, 0.66],
      [CREAM, 0.34],
    ] as const) {
      pen.at({ x: 83, y: 262, scale }, () =>
        pen.fill(
          'M-46 0C-66-24-48-44-50-72Q-34-60-30-44Q-26-76-6-98Q-4-70 12-54Q22-66 22-84Q38-66 38-44Q48-52 50-66C62-36 62-16 46 0Z',
          colour,
        ),
      );
    }
    pen.rod('M40 268L120 252M46 252L128 268', WALNUT, 11);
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

function table(pen: Pen): void {
  const top = `M186 ${TABLE}H730V286H150Z`;
  pen.shape(top, OAK, 4, () => {
    boards(pen, [140, TABLE, 590, 70], lighter(OAK, 0.08), 23);
    pen.glow(230, TABLE + 20, 220, FLAME, 0.3);
  });
}
