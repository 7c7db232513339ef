// Everyone's health, as a bar and a number.
import { plaque } from '../../fittings/plaque.ts';
import { caption, write } from '../../kit/lettering.ts';
import { CREAM, darker, faint, INK, LINEN, NIGHT, RED, WINE } from '../../kit/palette.ts';
import { oval, steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { share } from '../../kit/share.ts';
import { around, stamp } from '../../kit/sprites.ts';
import { bar, type Span, waning } from '../../meters/bar.ts';
import { heart } from '../../meters/heart.ts';
import { portrait } from '../../people/portrait.ts';
import type { Fighter } from '../../scene.ts';
import { thing } from '../../things/thing.ts';

type Health = Pick<Fighter, 'health' | 'full'>;

const LEFT = 208;
/** Narrower pips than this would blur together on a phone. */
const PIP = 8;
const ALLIES = { most: 5, x: 44, radius: 32 };

function pips(pen: Pen, span: Span, { health, full }: Health, colour: string): void {
  bar(pen, span, share(health, full), colour);
  const pitch = (span.length - 2) / full;
  if (pitch >= PIP) for (const i of steps(1, full)) pen.rect(span.x + Math.round(i * pitch), span.y, 2, 18, INK);
}

function count(pen: Pen, { health }: Health, x: number, y: number, size: number): void {
  caption(pen, String(Math.max(0, health)), x, y, { size, colour: CREAM, most: size * 1.2 });
}

export function health(pen: Pen, name: 'Foe' | 'You', fighter: Health, y: number): void {
  const alive = fighter.health > 0;
  const paint = (own: Pen): void => {
    plaque(own, [0, -22, 316, 44]);
    write(own, name, 12, 0, { size: 27, colour: LINEN, align: 'left' });
    own.at({ x: 252, y: 1, scale: 0.72 }, () => heart(own, alive));
  };
  stamp(pen, { key: ['health', name, alive], bounds: [-4, -26, 324, 52], paint }, LEFT, y);
  pips(
    pen,
    { x: LEFT + 68, y: y - 9, length: 162 },
    fighter,
    name === 'Foe' ? RED : waning(share(fighter.health, fighter.full)),
  );
  count(pen, fighter, LEFT + 289, y, 34);
}

/** Down the left side. */
export function allies(pen: Pen, fighters: Fighter[]): void {
  const shown = fighters.slice(0, ALLIES.most);
  const { x, radius } = ALLIES;
  for (const [i, ally] of shown.entries()) {
    const y = 40 + i * (shown.length > 3 ? 88 : 98);
    const left = share(ally.health, ally.full);
    if ('face' in ally.portrait) {
      portrait(pen, ally.portrait.face, left > 0.3 ? 'wary' : left > 0 ? 'startled' : 'dazed', x, y, radius);
    } else {
      stamp(pen, { key: ['medallion'], bounds: around(radius + 4), paint: medallion }, x, y);
      thing(pen, ally.portrait, { x, y, radius: radius - 6 });
    }
    if (left === 0) stamp(pen, { key: ['fallen'], bounds: around(radius + 4), paint: fallen }, x, y);
    pips(pen, { x: x - 34, y: y + 29, length: 68 }, ally, waning(left));
    count(pen, ally, x + 56, y + 37, 30);
  }
}

function medallion(pen: Pen): void {
  plaque(pen, around(ALLIES.radius - 2), darker(WINE, 0.4));
}

function fallen(pen: Pen): void {
  pen.fill(oval(0, 0, ALLIES.radius + 3), faint(NIGHT, 0.5));
  pen.rod('M-22 20L22-24', RED, 5, 2);
}
