// An item's sprite, made from its definition.
import { CREAM, darker, FLAME, faint, INK, lighter, WHITE, WINE } from '../kit/palette.ts';
import { each, oval, type Point, polar, star, steps } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';
import { around, type Sprite, stamp } from '../kit/sprites.ts';
import type { Look, Prized } from '../scene.ts';
import { FINISH, gleams } from './finishes.ts';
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
  const upright: Sprite = {
    key: ['thing', look.icon, look.colour, look.finish, size],
    bounds: around(size * 1.12 + 13),
    passing: true,
    paint: (own) => (look.icon ? paintIcon(own, look.icon, look, size) : paintLump(own, look, size)),
  };
  stamp(pen, turn === 0 ? upright : turned(upright, turn), x, y);
  if (prize) twinkle(pen, size, x, y);
}

export function twinkle(pen: Pen, radius: number, x: number, y: number): void {
  stamp(pen, { key: ['sparkle', radius], bounds: around(radius + 24), paint: (own) => sparkle(own, radius) }, x, y);
}

/** Turning the pixels takes a fraction of the time that painting the thing again would. */
function turned(upright: Sprite, turn: number): Sprite {
  const paint = (own: Pen): void => own.at({ turn }, () => stamp(own, upright));
  return { ...upright, key: [...upright.key, turn], paint };
}

function paintIcon(pen: Pen, name: string, look: Look, radius: number): void {
  const shape = icon(name);
  const { path, pieces, centre, reach } = shape;
  const { tones, texture } = FINISH[look.finish];
  const height = Math.min(6 + radius / 25, radius / 3.6);
  pen.at({ x: -0.7 * height, y: height }, () => fitted(pen, shape, radius, () => pen.fill(path, faint(INK, 0.5))));
  fitted(pen, shape, radius, (pixel) => {
    const [x, y] = centre;
    for (const piece of [...pieces, hollow(pieces, centre)]) fillPolygon(pen, piece, darker(look.colour, 0.66));
    pen.line(path, INK, Math.min(5 + radius / 22, radius / 3.6) * pixel);
    pen.fill(path, pen.linear(x + reach * 0.6, y - reach * 0.8, x - reach * 0.6, y + reach * 0.8, tones(look.colour)));
    if (!texture) return;
    const paint = (): void => pen.at({ x, y, scale: pixel }, () => texture(pen, radius));
    // Clipping is slow, and a dark texture has no need of it, since it does not show on the ink.
    if (gleams(look)) pen.within(path, paint);
    else pen.blend('source-atop', paint);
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
    const glint = star(...polar(radius + 7, angle), reach * Math.min(1, radius / 28));
    pen.line(glint, INK, 3);
    pen.fill(glint, colour);
  }
}
