// After a raid: the crew along the kitchen table, with the haul heaped before them.

import { provisions, wall } from '../../fittings/kitchen.ts';
import { plaque } from '../../fittings/plaque.ts';
import { caption, write } from '../../kit/lettering.ts';
import { vignette } from '../../kit/light.ts';
import { EMBER, FLAME, faint, INK, LINEN, NIGHT, OAK } from '../../kit/palette.ts';
import type { Pen } from '../../kit/pen.ts';
import { stamp } from '../../kit/sprites.ts';
import { boards } from '../../kit/surfaces.ts';
import { HEIGHT, WIDTH } from '../../layout.ts';
import { paintCandle } from '../../meters/candle.ts';
import type { SpoilsScene } from '../../scene.ts';
import { coinFace } from '../../things/coins.ts';
import { heap } from './heap.ts';
import { placeCard, raider, TABLE } from './raider.ts';

export function spoils(pen: Pen, { crew, haul, total }: SpoilsScene): void {
  stamp(pen, { key: ['spoils'], bounds: [0, 0, WIDTH, HEIGHT], opaque: true, paint: paintKitchen });
  const pitch = Math.min(190, (WIDTH - 8) / crew.length);
  const seats = crew.map((member, i) => ({ member, x: WIDTH / 2 + (i - (crew.length - 1) / 2) * pitch }));
  for (const { member, x } of seats) raider(pen, member, x, crew.length > 4 ? 0.56 : 0.7);
  heap(pen, haul, total);
  for (const { member, x } of seats) placeCard(pen, member, x);
  stamp(pen, { key: ['takings'], bounds: [-140, -32, 280, 64], paint: takings }, WIDTH / 2, 446);
  caption(pen, String(total), WIDTH / 2 + 62, 445, { size: 48, colour: FLAME, most: 120 });
}

function paintKitchen(pen: Pen): void {
  wall(pen);
  pen.at({ x: -310 }, () => provisions(pen));
  pen.rect(0, 0, WIDTH, TABLE, faint(NIGHT, 0.3));
  pen.blend('screen', () => pen.glow(WIDTH / 2, TABLE, 380, EMBER, 0.45));
  boards(pen, [0, TABLE, WIDTH, HEIGHT - TABLE], OAK, 54);
  pen.line(`M0 ${TABLE}H${WIDTH}`, INK, 5);
  pen.glow(WIDTH / 2, 380, 330, FLAME, 0.5);
  vignette(pen, WIDTH, HEIGHT, 0.6);
  pen.blend('screen', () => pen.glow(668, 340, 130, EMBER, 0.7));
  pen.at({ x: 662, y: 456, scale: 0.85 }, () => paintCandle(pen, 84, 'lit'));
}

function takings(pen: Pen): void {
  plaque(pen, [-134, -27, 268, 54]);
  write(pen, 'Haul', -118, 0, { size: 32, colour: LINEN, align: 'left' });
  coinFace(pen, -22, 0, 17);
}
