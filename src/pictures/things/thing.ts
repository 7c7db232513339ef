// An item's sprite, made from its definition.
import { CREAM, darker, FLAME, faint, INK, lighter, WHITE, WINE } from '../kit/palette.ts';
import { each, oval, type Point, polar, star, steps } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';
import { around, stamp } from '../kit/sprites.ts';
import type { Look, Prized } from '../scene.ts';
import { FINISH } from './finishes.ts';
import { hollow } from './hollow.ts';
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
  // A glow around a lump would tell what the menu does not.
  const prize = look.icon !== undefined && 'prize' in look && look.prize;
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
    stamp(pen, { key: ['sparkle', size], bounds: around(size + 24), paint: (own) => sparkle(own, size) }, x, y);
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
      for (const piece of [...shape.pieces, hollow(shape.pieces, shape.centre)])
        fillPolygon(pen, piece, darker(colour, 0.66));
    });
    fill(-4 - radius / 30, 6 + radius / 25, faint(INK, 0.5));
  });
}

/** Filling every piece by itself fills the icon's holes too, so that nothing beneath shows through. */
function fillPolygon({ ctx }: Pen, points: Point[], colour: string): void {
  ctx.beginPath();
  for (const [x, y] of points) ctx.lineTo(x, y);
  ctx.fillStyle = colour;
  ctx.fill();
}

/** Rays from behind a dark disc, against which even gold stands out. */
function halo(pen: Pen, radius: number): void {
  const reach = radius * 1.5 + 26;
  const fading = pen.radial(0, 0, radius * 0.8, reach, [lighter(FLAME, 0.3), faint(FLAME, 0.35), faint(FLAME, 0)]);
  pen.glow(0, 0, reach, FLAME, 1);
  pen.fill(
    each(steps(10, 370, 30), (angle) => `M0 0L${polar(reach, angle)} ${polar(reach, angle + 11)}Z`),
    fading,
  );
  pen.fill(oval(0, 0, radius), pen.radial(0, 0, 0, radius, [darker(WINE, 0.7), darker(WINE, 0.3)]));
  pen.line(oval(0, 0, radius), FLAME, 2);
}

function sparkle(pen: Pen, radius: number): void {
  for (const [angle, reach, colour] of [
    [-140, 13, WHITE],
    [25, 10, CREAM],
    [125, 8, WHITE],
  ] as const) {
    const twinkle = star(...polar(radius + 7, angle), reach);
    pen.line(twinkle, INK, 3);
    pen.fill(twinkle, colour);
  }
}
