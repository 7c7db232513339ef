// What each row sits at, or on. It is painted in a patron's own units, from the height of their neck.

import { barrel } from '../../fittings/barrels.ts';
import { tankard } from '../../fittings/supplies.ts';
import { dim } from '../../fittings/taproom.ts';
import { darker, EMBER, faint, INK, LINEN, lighter, MOSS, OAK, TEAL, WALNUT } from '../../kit/palette.ts';
import { box, oval, steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { stamp } from '../../kit/sprites.ts';
import { uprightBoards } from '../../kit/surfaces.ts';
import { paintCandle } from '../../meters/candle.ts';
import type { Corner, Phase } from '../../scene.ts';
import type { Bay, Row } from './seating.ts';

const PIECES: Record<Corner, (pen: Pen, half: number) => void> = { bar: counter, hearth: settle, tables: trestle };

export function furniture(pen: Pen, { corner, middle, width, rows }: Bay, { y, scale }: Row, phase: Phase): void {
  const front = y === rows.at(-1)?.y;
  const paint = (own: Pen): void => {
    own.at({ scale }, () => PIECES[corner](own, (width / 2 - 10) / scale));
    dim(own, phase);
    // Anything on the front row would seem to be on the player's tray.
    if (front) return;
    if (corner === 'bar') own.at({ x: -3, y: 72 * scale, scale: 1.6 * scale }, () => tankard(own));
    if (corner === 'tables') own.at({ x: -3, y: 102 * scale, scale: 0.8 * scale }, () => tableCandle(own, phase));
  };
  stamp(
    pen,
    {
      key: ['furniture', corner, width, scale, phase, front],
      bounds: [-width / 2, -18, width, Math.round(18 + 222 * scale)],
      paint,
    },
    middle,
    y,
  );
}

function tableCandle(pen: Pen, phase: Phase): void {
  if (phase !== 'day') pen.glow(0, -60, 120, EMBER, 0.7);
  paintCandle(pen, 40, phase === 'day' ? 'fresh' : 'lit');
}

/** A plank across barrels. */
function counter(pen: Pen, half: number): void {
  pen.fill(oval(0, 204, half, 16), faint(INK, 0.35));
  for (const side of [-1, 1]) pen.at({ x: side * half * 0.56, y: 204, scale: 1.45 }, () => barrel(pen));
  pen.shape(box(-half, 112, 2 * half, 26, 8), darker(OAK, 0.3), 7);
  pen.shape(box(-half, 78, 2 * half, 46, 8), lighter(OAK, 0.18), 7);
  pen.line(`M${24 - half} 94h${half * 0.7}M10 108h${half * 0.8}`, faint(INK, 0.25), 3);
}

/** A high-backed bench. */
function settle(pen: Pen, half: number): void {
  const back = `M${14 - half} 130V10Q0-36 ${half - 14} 10V130Z`;
  pen.fill(oval(0, 200, half, 16), faint(INK, 0.35));
  pen.shape(back, OAK, 7, () => uprightBoards(pen, [-half, -30, 2 * half, 170], darker(OAK, 0.1), 56));
  pen.rod(`M${14 - half} 0V196M${half - 14} 0V196`, WALNUT, 16, 6);
  pen.shape(box(-half, 116, 2 * half, 40, 16), MOSS, 7);
}

/** A table with a checked cloth. */
function trestle(pen: Pen, half: number): void {
  pen.fill(oval(0, 204, half, 16), faint(INK, 0.35));
  for (const x of [-0.62 * half, 0.62 * half]) pen.rod(`M${x - 30} 200l60-80M${x + 30} 200l-60-80`, OAK, 14, 6);
  const cloth = `M${22 - half} 76H${half - 22}L${half} 124V158H${-half}V124Z`;
  pen.shape(cloth, LINEN, 7, () => {
    for (const x of steps(-half, half, 56)) pen.rect(x, 70, 28, 90, faint(TEAL, 0.4));
    for (const y of [88, 132]) pen.rect(-half, y, 2 * half, 20, faint(TEAL, 0.4));
    pen.rect(-half, 124, 2 * half, 40, faint(INK, 0.28));
  });
}
