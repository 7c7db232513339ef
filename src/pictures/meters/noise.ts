// The noise meter, with the marks at which the dog stirs and the watchman comes.
import { BRASS, CREAM, darker, EMBER, INK, LINEN, RED, WALNUT, WHITE } from '../kit/palette.ts';
import { oval } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';
import { share } from '../kit/share.ts';
import { around, stamp } from '../kit/sprites.ts';
import { HEIGHT, WIDTH } from '../layout.ts';
import type { Meters } from '../scene.ts';
import { emblem } from '../things/icons.ts';
import { bar, labelled, type Span } from './bar.ts';

type Noise = Meters['noise'];

/** The height of the meter when it runs along the foot of a picture. */
export const STRIP = 44;

export function alarming({ level, watchman, dogStirred }: Noise): boolean {
  return dogStirred || level >= watchman;
}

/** The badges hang `drop` below the top of the bar. */
export function noiseBar(pen: Pen, noise: Noise, span: Span, drop: number): void {
  const { level, dog, watchman, dogStirred } = noise;
  const { x, y, length } = span;
  const mark = (icon: string, at: number, badgeAt: number, roused: boolean): void => {
    pen.rect(at - 2, y - 2, 5, 24, INK);
    pen.rect(at - 1, y - 2, 3, drop - 12, CREAM);
    stamp(
      pen,
      { key: ['mark', icon, roused], bounds: around(20), paint: (own) => badge(own, icon, roused) },
      badgeAt,
      y + drop,
    );
  };
  bar(pen, span, share(level, watchman), alarming(noise) ? RED : EMBER);
  const dogAt = x + Math.round(share(dog, watchman) * length);
  // The dog's mark stays true, and its badge gives way to the watchman's.
  mark('sitting-dog', dogAt, Math.min(Math.max(dogAt - 4, x + 14), x + length - 48), dogStirred);
  mark('old-lantern', x + length - 2, x + length - 11, level >= watchman);
}

function badge(pen: Pen, icon: string, roused: boolean): void {
  pen.fill(oval(0, 0, 17), roused ? RED : INK);
  pen.line(oval(0, 0, 17), roused ? CREAM : darker(BRASS, 0.2), roused ? 3 : 2);
  emblem(pen, icon, 0, 0, 13, roused ? WHITE : LINEN);
}

export function noiseStrip(pen: Pen, noise: Noise): void {
  const top = HEIGHT - STRIP;
  pen.rect(0, top, WIDTH, STRIP, darker(WALNUT, 0.65));
  pen.rect(0, top, WIDTH, 2, darker(BRASS, 0.2));
  labelled(pen, 'Noise', noise.level, { x: 14, y: top + 24, length: 106 }, alarming(noise));
  noiseBar(pen, noise, { x: 136, y: top + 14, length: WIDTH - 156 }, 9);
}
