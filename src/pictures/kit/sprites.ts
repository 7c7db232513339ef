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
  paint: (pen: Pen) => void;
}

function shelf(megabytes: number): LRUCache<string, Canvas> {
  return new LRUCache({
    maxSize: megabytes * 2 ** 20,
    sizeCalculation: (canvas) => 4 * canvas.width * canvas.height,
    // Frees the pixels at once: the garbage collector sees only a small handle, and is in no hurry.
    dispose: (canvas) => {
      canvas.width = 0;
    },
  });
}

// Two shelves, so that the endless turnover of guests and goods cannot push out the costly backdrops.
const backdrops = shelf(48);
const cutouts = shelf(48);

export function stamp(pen: Pen, { key, bounds, opaque = false, paint }: Sprite, x = 0, y = 0): void {
  const [left, top, width, height] = bounds;
  const cache = opaque ? backdrops : cutouts;
  const name = key.join('|');
  let canvas = cache.get(name);
  if (!canvas) {
    canvas = createCanvas(width, height);
    const own = new Pen(canvas, opaque ? 'RGB24' : 'RGBA32');
    own.at({ x: -left, y: -top }, () => paint(own));
    cache.set(name, canvas);
  }
  // At a whole pixel, cairo copies; anywhere else it resamples, which is slow and blurs the ink.
  pen.ctx.drawImage(canvas, Math.round(x) + left, Math.round(y) + top);
}

export function around(reach: number): Bounds {
  const whole = Math.ceil(reach);
  return [-whole, -whole, 2 * whole, 2 * whole];
}
