import { hearth, provisions, SHELF, TABLE, table, wall } from '../fittings/kitchen.ts';
import { vignette } from '../kit/light.ts';
import type { Pen } from '../kit/pen.ts';
import { stamp } from '../kit/sprites.ts';
import { LOW, WIDTH } from '../layout.ts';
import { paintCandle } from '../meters/candle.ts';
import { dressed, foldedArms } from '../people/body.ts';
import { faceKey, head } from '../people/head.ts';
import type { KitchenScene, Look } from '../scene.ts';
import { thing } from '../things/thing.ts';

const NECK = { x: 262, y: 144, scale: 0.68 };
/** The middle of each place for a spare candle. */
const HOLDERS = [556, 614, 672];

export function kitchen(pen: Pen, { face, mood, haul, candles }: KitchenScene): void {
  stamp(pen, {
    key: ['kitchen', faceKey(face)],
    bounds: [0, 0, WIDTH, LOW],
    opaque: true,
    paint: (own) => {
      wall(own);
      provisions(own);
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
