// The player's own gloved hands, from behind.
import { write } from '../../kit/lettering.ts';
import { darker, FLAME, faint, INK, LEATHER, lighter, NIGHT, WINE } from '../../kit/palette.ts';
import { box, type Point } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { stamp } from '../../kit/sprites.ts';
import { HEIGHT, WIDTH } from '../../layout.ts';
import { seeingStars } from '../../people/signs.ts';
import { cloakOf } from '../../people/thief.ts';
import type { FightScene, Look } from '../../scene.ts';
import { icon } from '../../things/icons.ts';
import { thing } from '../../things/thing.ts';

const GLOVE =
  'M-34 50C-50 30-56 6-52-24C-52-42-34-46-28-36C-26-54-4-56 0-42C6-56 26-54 28-38C36-48 52-42 52-24C54 10 50 30 36 50Z';

export function fists(pen: Pen, { health, weapon }: FightScene['you']): void {
  if (health > 0) raised(pen, weapon);
  else stamp(pen, { key: ['blackout'], bounds: [0, 0, WIDTH, HEIGHT], paint: blackout });
}

function raised(pen: Pen, weapon: Look | undefined): void {
  const hand = (mirror: boolean, x: number, y: number): void => {
    const paint = (own: Pen): void => own.at({ mirror }, () => own.at({ turn: 24 }, () => paintHand(own)));
    stamp(pen, { key: ['glove', mirror], bounds: [-112, -70, 224, 170], paint }, x, y);
  };
  hand(false, 168, 404);
  if (weapon) thing(pen, weapon, { x: 596, y: 290, radius: 100, turn: upright(weapon) + 8 });
  hand(true, 584, 396);
}

/** The turn that brings a weapon's grip straight down. Icons lie on either diagonal, but have the grip at the low end. */
function upright({ icon: name = '' }: Look): number {
  const { pieces, centre } = icon(name);
  const points = pieces.flat().map(([x, y]): Point => [x - centre[0], y - centre[1]]);
  const lowness = ([x, y]: Point): number => y + Math.abs(x) / 2;
  const [x, y] = points.reduce((low, point) => (lowness(point) > lowness(low) ? point : low));
  return Math.round((Math.atan2(x, y) * 180) / Math.PI);
}

function paintHand(pen: Pen): void {
  const cloak = cloakOf();
  pen.shape('M-44 52H46L62 190H-62Z', pen.linear(-60, 0, 60, 0, [darker(cloak, 0.5), darker(cloak, 0.15)]), 5);
  pen.shape('M40 34C66 26 76 0 68-18C62-30 46-26 44-14Z', darker(LEATHER, 0.15), 5);
  pen.shape(GLOVE, pen.linear(0, -50, 0, 50, [lighter(LEATHER, 0.3), LEATHER, darker(LEATHER, 0.3)]), 5);
  pen.line('M-28-36v14M0-42v16M28-38v14', INK, 4);
  pen.dashed('M-24-6L-16 32M0-8V32M24-6L17 32', faint(INK, 0.55), 2.5, [4, 6]);
  pen.shape(box(-46, 42, 94, 22, 8), darker(LEATHER, 0.4), 5);
}

/** The player's eyes are closing. */
function blackout(pen: Pen): void {
  pen.wash(faint(darker(WINE, 0.4), 0.35));
  for (const gap of [0, 24, 48, 72]) {
    const eye = `M-40 220Q360 ${-190 + gap * 1.5} 760 220Q360 ${580 - gap * 1.5}-40 220Z`;
    pen.fill(box(0, 0, WIDTH, HEIGHT) + eye, faint(NIGHT, 0.45), 'evenodd');
  }
  for (const [x, turn] of [
    [150, -14],
    [584, 12],
  ] as const)
    pen.at({ x, y: 372, turn, scale: 0.75 }, () => seeingStars(pen));
  write(pen, 'Knocked out', 366, 388, { size: 46, colour: FLAME });
}
