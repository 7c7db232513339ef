// The bedroom before anyone is in it, seen from above the foot of the bed.

import { CREAM, darker, faint, INK, LINEN, lighter, MOON, OAK, STRAW, TEAL, WALNUT, WINE } from '../../kit/palette.ts';
import { box, oval } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { boards, uprightBoards } from '../../kit/surfaces.ts';
import { HEIGHT, STAGE } from '../../layout.ts';

const PILLOW = 'M-138-62Q-100-50 0-60T138-62Q126-30 132 0T138 62Q100 52 0 60T-138 62Q-126 30-132 0T-138-62Z';

export function paintRoom(pen: Pen, pillowMoved: boolean): void {
  uprightBoards(pen, [0, 0, STAGE, HEIGHT], lighter(WALNUT, 0.06), 54);
  rug(pen);
  pen.fill('M470 0h46l-30 62h-46ZM524 0h46l-30 62h-46ZM436 70h46l-30 62h-46ZM490 70h46l-30 62h-46Z', faint(MOON, 0.12));
  bed(pen);
  if (pillowMoved) {
    pen.line('M112 250Q84 330 108 420M84 276Q68 330 80 384', faint(INK, 0.25), 4);
    pen.at({ x: 128, y: 92, turn: -12, scale: 0.74 }, () => pillow(pen));
  } else {
    pen.at({ x: 212, y: 134 }, () => pillow(pen));
  }
}

function rug(pen: Pen): void {
  pen.shape(oval(470, 290, 130, 168), darker(WINE, 0.4), 4);
  for (const [i, colour] of [STRAW, TEAL, WINE, STRAW, TEAL, WINE].entries()) {
    const braid = oval(470, 290, 116 - i * 18, 154 - i * 18);
    pen.line(braid, darker(colour, 0.5), 14);
    pen.dashed(braid, faint(INK, 0.16), 9, [1, 15]);
  }
}

function bed(pen: Pen): void {
  const frame = box(14, 30, 396, 480);
  pen.fill(box(14, 30, 410, 480), faint(INK, 0.4));
  pen.shape(frame, darker(OAK, 0.2), 5);
  const mattress = box(30, 52, 364, 460, 18);
  pen.shape(mattress, darker(LINEN, 0.16), 4, () => {
    pen.line('M44 230q40-14 70 6M40 270q30 0 52 18M380 226q-30-8-54 8M56 206q30-10 60-4', faint(INK, 0.22), 3);
    pen.hollow(mattress, 22, 0.07);
  });
  const headboard = 'M24 62V22Q110 26 150 10T274 10Q314 26 400 22V62Z';
  pen.shadow(headboard, 9);
  pen.shape(headboard, OAK, 5, () => boards(pen, [20, -4, 390, 70], OAK, 70));
  pen.line('M52 44Q120 46 176 30M372 44Q304 46 248 30', faint(INK, 0.5), 3);
  pen.fill('M212 46C186 30 198 12 212 25C226 12 238 30 212 46Z', darker(WALNUT, 0.5));
  for (const x of [22, 402]) {
    pen.shape(box(x - 14, 26, 28, 50, 6), darker(OAK, 0.1), 4);
    pen.shape(oval(x, 22, 18), pen.radial(x + 6, 15, 1, 24, [lighter(OAK, 0.45), OAK, WALNUT]), 4);
  }
}

function pillow(pen: Pen): void {
  pen.shadow(PILLOW, 11);
  pen.shape(PILLOW, CREAM, 4, () => {
    for (const x of [-112, -100, 94, 106]) pen.rect(x, -70, 5, 140, faint(TEAL, 0.45));
    pen.glow(-6, 12, 110, WALNUT, 0.45);
    pen.hollow(PILLOW, 18, 0.05);
    pen.line('M-132-56l26 18M132-56l-26 18M-132 56l28-16M132 56l-28-16', faint(INK, 0.45), 3);
  });
}
