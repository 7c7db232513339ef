// One of the crew at the table, and the card before them.
import type { CrewRole } from '../../../content/schema/raids.ts';
import { plaque } from '../../fittings/plaque.ts';
import { caption, write } from '../../kit/lettering.ts';
import { BRASS, CREAM, darker, FLAME, INK, RED, WHITE } from '../../kit/palette.ts';
import { box, oval } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { around, stamp } from '../../kit/sprites.ts';
import { dressed, garment, TORSO } from '../../people/body.ts';
import { faceKey, paintHead } from '../../people/head.ts';
import { cloakOf, paintThief } from '../../people/thief.ts';
import { coinFace } from '../../things/coins.ts';
import { emblem } from '../../things/icons.ts';
import { FATES, type Raider } from './fates.ts';

/** The table's far edge. */
export const TABLE = 212;

const ROLES: Record<CrewRole, string> = {
  lookout: 'spyglass',
  soother: 'night-sleep',
  picklock: 'key',
  porter: 'knapsack',
};

export function raider(pen: Pen, { tag, face, fate }: Raider, x: number, scale: number): void {
  const { expression, glance, head = {}, props } = FATES[fate];
  const paint = (own: Pen): void =>
    own.at({ y: -52, scale }, () => {
      own.at({ scale: 0.9 }, () =>
        face ? dressed(own, face, 'coat') : garment(own, TORSO, darker(cloakOf(tag), 0.12)),
      );
      own.at(head, () => (face ? paintHead(own, face, expression) : paintThief(own, cloakOf(tag), glance, 6)));
      props(own);
    });
  const key = ['raider', face ? faceKey(face) : tag, fate, scale];
  stamp(pen, { key, bounds: [-100, -TABLE, 200, TABLE - 2], paint }, x, TABLE);
}

/** Their number and role, what became of them, and their share. */
export function placeCard(pen: Pen, { tag, role, fate, share, noisiest }: Raider, x: number): void {
  const { word, colour } = FATES[fate];
  const card = (own: Pen): void => {
    plaque(own, [-54, 0, 108, 68]);
    own.fill(box(-51, 3, 102, 29, 9), colour);
    write(own, word, 0, 18, { size: 25, colour: WHITE, most: 96 });
    coinFace(own, -33, 49, 11);
  };
  const number = (own: Pen): void => {
    own.shape(oval(0, 0, 17), cloakOf(tag), 3.5);
    write(own, String(tag), 0, 0, { size: 28, colour: INK, bare: true, most: 26 });
  };
  const badge = (own: Pen): void => {
    own.fill(oval(0, 0, 20), INK);
    own.rod(oval(0, 0, 20), BRASS, 2, 1.5);
    emblem(own, ROLES[role], 0, 0, 15, CREAM);
  };
  stamp(pen, { key: ['card', fate], bounds: [-58, -4, 116, 76], paint: card }, x, TABLE - 4);
  stamp(pen, { key: ['crew number', tag], bounds: around(20), paint: number }, x - 28, TABLE - 22);
  stamp(pen, { key: ['role', role], bounds: around(24), paint: badge }, x + 27, TABLE - 24);
  caption(pen, String(share), x + 14, TABLE + 45, { size: 30, colour: FLAME, most: 64 });
  if (noisiest) stamp(pen, { key: ['loudest'], bounds: [-60, -22, 120, 54], paint: loudest }, x, 22);
}

function loudest(pen: Pen): void {
  pen.at({ turn: -4 }, () => {
    pen.shape('M-44-16H44q10 0 10 10V6q0 10-10 10H10L0 28-8 16H-44q-10 0-10-10V-6q0-10 10-10Z', RED, 3.5);
    write(pen, 'Noisiest', 0, 0, { size: 24, colour: WHITE, most: 96 });
  });
}
