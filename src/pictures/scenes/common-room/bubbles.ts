// What floats around a patron. It is stamped after everyone is seated, so that no head can hide it.

import { SUPPLIES } from '../../fittings/supplies.ts';
import { GREEN, INK, lighter, WHITE } from '../../kit/palette.ts';
import { each, oval } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { around, stamp } from '../../kit/sprites.ts';
import { WIDTH } from '../../layout.ts';
import type { Supply } from '../../scene.ts';
import type { Seat } from './seating.ts';

export function bubbles(pen: Pen, { patron: { wants, muttering, drunk }, x, y, scale }: Seat): void {
  const beside = (reach: number): number => Math.min(x + reach * scale, WIDTH - 25);
  if (drunk) stamp(pen, { key: ['fizz'], bounds: around(26), paint: fizz }, x - 66 * scale, y - 140 * scale);
  if (muttering) stamp(pen, { key: ['mutter'], bounds: around(26), paint: mutter }, beside(88), y - 14 * scale);
  if (!wants) return;
  stamp(
    pen,
    { key: ['wish', wants], bounds: around(32), paint: (own) => wish(own, wants) },
    beside(96),
    y + 24 - 194 * scale,
  );
}

function fizz(pen: Pen): void {
  for (const [x, y, radius] of [
    [2, 15, 3.5],
    [-5, 3, 5],
    [4, -12, 7],
  ] as const) {
    pen.shape(oval(x, y, radius), lighter(GREEN, 0.5), 2.5);
    pen.fill(oval(x + radius / 4, y - radius / 4, radius / 3), WHITE);
  }
}

function mutter(pen: Pen): void {
  pen.shape('M-8-10H9A10 10 0 0 1 9 10H-8Q-14 10-16 5L-23-4-16-5Q-14-10-8-10Z', WHITE, 3);
  pen.fill(
    each([-8, 1, 10], (x) => oval(x, 0, 2.8)),
    INK,
  );
}

function wish(pen: Pen, supply: Supply): void {
  pen.shape('M-18 13A22 22 0 1 1-8 20.5L-21 26Z', WHITE, 3);
  pen.at({ scale: 0.72 }, () => SUPPLIES[supply](pen));
}
