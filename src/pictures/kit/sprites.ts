// Paints a thing once and stamps it ever after. A sprite's key must hold everything that its painting depends on.
import { LRUCache } from 'lru-cache';
import type { Pen } from './pen.ts';
import { type Bounds, discard, type Sheet, sheetOf, trimmed } from './sheets.ts';

export type { Bounds };

export interface Sprite {
  key: readonly (string | number | boolean | undefined)[];
  /** What the painting covers, in whole pixels from the point where it is stamped. */
  bounds: Bounds;
  /** It fills its bounds, so it can be copied without blending. */
  opaque?: boolean;
  /** It is cheap to lose: one of an endless variety that is quick to paint again, such as a face, or a layer used once. */
  passing?: boolean;
  /** It only goes into other sprites, so it is wanted seldom and would otherwise seem unused. */
  part?: boolean;
  paint: (pen: Pen) => void;
}

function shelf(megabytes: number): LRUCache<string, Sheet> {
  return new LRUCache({
    maxSize: megabytes * 2 ** 20,
    // However few its pixels, a canvas holds a few kilobytes of cairo's and Pango's.
    sizeCalculation: ({ canvas }) => 4 * canvas.width * canvas.height + 4096,
    dispose: discard,
  });
}

// Several shelves, so that the turnover of guests and goods cannot push out what is slow to paint.
const shelves = { backdrops: shelf(48), cutouts: shelf(32), parts: shelf(10), passing: shelf(18) };

export function stamp(pen: Pen, sprite: Sprite, x = 0, y = 0): void {
  const { key, bounds, opaque, passing, part, paint } = sprite;
  const cache = shelves[passing ? 'passing' : opaque ? 'backdrops' : part ? 'parts' : 'cutouts'];
  const name = `${pen.plain}|${key.join('|')}`;
  let sheet = cache.get(name);
  if (!sheet) {
    sheet = trimmed(sheetOf(bounds, opaque ? 'RGB24' : 'RGBA32', pen.plain, paint));
    cache.set(name, sheet);
  }
  // At a whole pixel, cairo copies; anywhere else it resamples, which is slow and blurs the ink.
  pen.ctx.drawImage(sheet.canvas, Math.round(x) + sheet.left, Math.round(y) + sheet.top);
}

/** Stamps a sprite by way of a copy that is painted at another `scale`. */
function resampled(pen: Pen, { key, bounds, paint }: Sprite, scale: number): void {
  const copy: Sprite = {
    key: [...key, scale],
    bounds: scaled(bounds, scale),
    part: true,
    paint: (own) => own.at({ scale }, () => paint(own)),
  };
  pen.at({ scale: 1 / scale }, () => stamp(pen, copy));
}

/** Stamps a sprite at whatever angle and scale the pen is held, from a copy up to twice as fine, which keeps it sharp. */
export function project(pen: Pen, sprite: Sprite): void {
  const { a, b } = pen.ctx.getTransform();
  resampled(pen, sprite, 2 ** Math.ceil(Math.log2(Math.hypot(a, b))));
}

/** Stamps light or shade, which has no edges to keep, from a coarse copy. It spills a few pixels over its bounds. */
export function haze(pen: Pen, { key, bounds: [left, top, width, height], paint }: Sprite): void {
  resampled(pen, { key, bounds: [left - 4, top - 4, width + 8, height + 8], paint }, 1 / 4);
}

export function scaled([left, top, width, height]: Bounds, scale: number): Bounds {
  const sized = (length: number): number => Math.round(length * scale);
  return [sized(left), sized(top), sized(width), sized(height)];
}

export function around(reach: number): Bounds {
  const whole = Math.ceil(reach);
  return [-whole, -whole, 2 * whole, 2 * whole];
}
