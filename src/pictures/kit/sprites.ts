// Paints a thing once and stamps it ever after. A sprite's key must hold everything that its painting depends on.
import { type Canvas, createCanvas } from 'canvas';
import { LRUCache } from 'lru-cache';
import { Pen } from './pen.ts';

export type Bounds = readonly [left: number, top: number, width: number, height: number];

export interface Sprite {
  key: readonly (string | number | boolean | undefined)[];
  /** What the painting covers, in whole pixels from the point where it is stamped. */
  bounds: Bounds;
  /** It fills its bounds, so it can be copied without blending. */
  opaque?: boolean;
  /** It is cheap to lose: one of an endless variety that is quick to paint again, such as a face, or a layer used once. */
  passing?: boolean;
  paint: (pen: Pen) => void;
}

type Format = 'RGB24' | 'RGBA32';

interface Sheet {
  canvas: Canvas;
  format: Format;
}

// A canvas is freed only when the collector has run and the event loop has turned, so emptied ones are used again.
const spares: Record<Format, Canvas[]> = { RGB24: [], RGBA32: [] };

function shelf(megabytes: number): LRUCache<string, Sheet> {
  return new LRUCache({
    maxSize: megabytes * 2 ** 20,
    // However few its pixels, a canvas holds a few kilobytes of cairo's and Pango's.
    sizeCalculation: ({ canvas }) => 4 * canvas.width * canvas.height + 4096,
    dispose: ({ canvas, format }) => {
      canvas.width = 0;
      spares[format].push(canvas);
    },
  });
}

// Three shelves, so that the turnover of guests cannot push out their parts, nor goods the costly backdrops.
const shelves = { backdrops: shelf(72), cutouts: shelf(76), passing: shelf(14) };

function painted({ bounds: [left, top, width, height], opaque, paint }: Sprite, plain: boolean): Sheet {
  const format = opaque ? 'RGB24' : 'RGBA32';
  const canvas = spares[format].pop() ?? createCanvas(0, 0);
  canvas.height = height;
  canvas.width = width;
  const own = new Pen(canvas, format, plain);
  own.at({ x: -left, y: -top }, () => paint(own));
  return { canvas, format };
}

export function stamp(pen: Pen, sprite: Sprite, x = 0, y = 0): void {
  const { key, bounds, opaque, passing } = sprite;
  const cache = shelves[passing ? 'passing' : opaque ? 'backdrops' : 'cutouts'];
  const name = `${pen.plain}|${key.join('|')}`;
  let sheet = cache.get(name);
  if (!sheet) {
    sheet = painted(sprite, pen.plain);
    cache.set(name, sheet);
  }
  // At a whole pixel, cairo copies; anywhere else it resamples, which is slow and blurs the ink.
  pen.ctx.drawImage(sheet.canvas, Math.round(x) + bounds[0], Math.round(y) + bounds[1]);
}

/** Stamps a sprite by way of a copy that is painted at another `scale`. */
function resampled(pen: Pen, { key, bounds, paint }: Sprite, scale: number): void {
  const copy: Sprite = {
    key: [...key, scale],
    bounds: scaled(bounds, scale),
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
