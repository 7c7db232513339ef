// The same picture by @napi-rs/canvas: the very strokes and stamps that a scene makes, with its sprites ready made.
import * as skia from '@napi-rs/canvas';
import type { Canvas } from 'canvas';
import { HEIGHTS, type Recipe } from '../src/pictures/frame.ts';
import { FAMILY, FONT_FILE } from '../src/pictures/kit/lettering.ts';
import { Pen } from '../src/pictures/kit/pen.ts';
import { WIDTH } from '../src/pictures/layout.ts';

type Step = (ctx: skia.SKRSContext2D) => unknown;

skia.GlobalFonts.registerFromPath(FONT_FILE, FAMILY);

/** Skia stamps an image faster than it does a canvas, so it is given images. */
function imageOf(sprite: Canvas): Promise<skia.Image> {
  return skia.loadImage(sprite.toBuffer('image/png', { compressionLevel: 0 }));
}

/** Notes what is done to a context. Working out a scene's layout is not noted, so the peer is spared it. */
function noting(ctx: skia.SKRSContext2D, steps: (Step | Promise<Step>)[]): unknown {
  return new Proxy(ctx, {
    set: (_, name, value) => steps.push((other) => Reflect.set(other, name, value)) > 0,
    get(_, name) {
      if (name === 'canvas') return ctx.canvas;
      return (...args: unknown[]): unknown => {
        const call =
          (given: unknown[]): Step =>
          (other) =>
            Reflect.get(other, name).apply(other, given);
        if (name === 'drawImage')
          return steps.push(imageOf(args[0] as Canvas).then((image) => call(args.with(0, image))));
        steps.push(call(args));
        return call(args)(ctx);
      };
    },
  });
}

/** Returns a function that composes the picture on a new canvas, as one plainly would. */
export async function rehearse({ shape, paint }: Recipe): Promise<() => skia.Canvas> {
  const blank = (): skia.SKRSContext2D => skia.createCanvas(WIDTH, HEIGHTS[shape]).getContext('2d');
  const noted: (Step | Promise<Step>)[] = [];
  paint(new Pen({ getContext: () => noting(blank(), noted) } as unknown as Canvas));
  const steps = await Promise.all(noted);
  return () => {
    const ctx = blank();
    for (const step of steps) step(ctx);
    return ctx.canvas;
  };
}
