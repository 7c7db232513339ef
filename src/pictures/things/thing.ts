// An item's sprite, made from its definition.
import { CREAM, darker, FLAME, INK, lighter, WHITE } from '../kit/palette.ts';
import { type Point, polar, star } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';
import { around, stamp } from '../kit/sprites.ts';
import type { Look, Prized } from '../scene.ts';
import { FINISH } from './finishes.ts';
import { fitted, icon } from './icons.ts';
import { paintLump } from './lump.ts';

export interface Spot {
  x: number;
  y: number;
  radius: number;
  turn?: number;
}

export function thing(pen: Pen, look: Look | Prized, { x, y, radius, turn = 0 }: Spot): void {
  const size = Math.round(radius);
  const prize = 'prize' in look && look.prize;
  if (prize)
    stamp(pen, { key: ['halo', size], bounds: around(size * 1.5 + 26), paint: (own) => halo(own, size) }, x, y);
  stamp(
    pen,
    {
      key: ['thing', look.icon, look.colour, look.finish, size, turn],
      bounds: around(size * 1.12 + 13),
      paint: (own) => (look.icon ? paintIcon(own, look.icon, look, size, turn) : paintLump(own, look, size, turn)),
    },
    x,
    y,
  );
  if (prize)
    stamp(pen, { key: ['sparkle', size], bounds: around(size + 20), paint: (own) => sparkle(own, size) }, x, y);
}

/** Colour goes down first, so that the finish can be kept to it and the ink slid under it, with no slow clipping. */
function paintIcon(pen: Pen, name: string, { colour, finish }: Look, radius: number, turn: number): void {
  const shape = icon(name);
  const { tones, texture } = FINISH[finish];
  const fill = (x: number, y: number, paint: string): void =>
    pen.at({ x, y }, () => fitted(pen, shape, radius, turn, () => pen.fill(shape.path, paint)));

  fill(0, 0, colour);
  pen.blend('source-atop', () => {
    pen.wash(pen.linear(radius * 0.6, -radius * 0.8, -radius * 0.6, radius * 0.8, tones(colour)));
    pen.at({ turn }, () => texture?.(pen, radius));
  });
  pen.blend('destination-over', () => {
    fitted(pen, shape, radius, turn, (pixel) => {
      pen.line(shape.path, INK, (5 + radius / 22) * pixel);
      for (const piece of shape.pieces) fillPolygon(pen, piece, darker(colour, 0.66));
    });
    fill(-4 - radius / 30, 6 + radius / 25, 'rgba(10,4,6,0.45)');
  });
}

/** Filling every piece by itself fills the icon's holes too, so that nothing beneath shows through. */
function fillPolygon({ ctx }: Pen, points: Point[], colour: string): void {
  ctx.beginPath();
  for (const [x, y] of points) ctx.lineTo(x, y);
  ctx.fillStyle = colour;
  ctx.fill();
}

function halo(pen: Pen, radius: number): void {
  const reach = radius * 1.5 + 26;
  pen.glow(0, 0, reach, FLAME, 1);
  const fading = pen.radial(0, 0, radius / 2, reach, [lighter(FLAME, 0.5), 'rgba(255,212,94,0)']);
  for (let angle = 10; angle < 360; angle += 30)
    pen.fill(`M0 0L${polar(reach, angle)} ${polar(reach, angle + 9)}Z`, fading);
}

function sparkle(pen: Pen, radius: number): void {
  for (const [angle, reach, colour] of [
    [-135, 15, WHITE],
    [25, 12, CREAM],
    [115, 9, WHITE],
  ] as const) {
    const twinkle = star(...polar(radius, angle), reach);
    pen.line(twinkle, INK, 3);
    pen.fill(twinkle, colour);
  }
}
