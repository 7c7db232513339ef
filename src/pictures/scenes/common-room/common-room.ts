// The common room from the door: the bar, the hearth and the tables, and who is at each.

import type { Pen } from '../../kit/pen.ts';
import type { CommonRoomScene } from '../../scene.ts';
import { numbered } from '../../things/tags.ts';
import { bubbles } from './bubbles.ts';
import { furniture } from './furniture.ts';
import { patron } from './patron.ts';
import { stewPot } from './pot.ts';
import { FLOOR, nameboard, room } from './room.ts';
import { seating } from './seating.ts';
import { tray } from './tray.ts';

export function commonRoom(pen: Pen, { phase, patrons, you, pot, blazing }: CommonRoomScene): void {
  const bays = seating(patrons);
  room(pen, bays, phase, blazing);
  for (const bay of bays) {
    nameboard(pen, bay, bay.corner === you?.corner);
    if (bay.corner === 'hearth') stewPot(pen, pot, bay.middle, FLOOR - 72);
    for (const row of bay.rows) {
      furniture(pen, bay, row, phase);
      for (const seat of row.seats) patron(pen, seat);
    }
  }
  for (const { corner, middle } of bays) if (corner === you?.corner) tray(pen, you, middle);

  const seats = bays.flatMap(({ rows }) => rows.flatMap((row) => row.seats));
  for (const seat of seats) bubbles(pen, seat);
  for (const {
    patron: { mark, tag },
    x,
    y,
    scale,
  } of seats) {
    numbered(pen, mark ? 'prize' : 'clear', tag, x - 6, y + 14 + 40 * scale);
  }
}
