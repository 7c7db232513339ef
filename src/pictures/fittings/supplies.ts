// What is served at the inn. Each is about 44 across, and centred on the origin.

import {
  BRASS,
  CREAM,
  darker,
  EMBER,
  FLAME,
  faint,
  GOLD,
  GREEN,
  INK,
  lighter,
  OAK,
  STEW,
  STRAW,
  TEAL,
  WHITE,
} from '../kit/palette.ts';
import { oval } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';
import type { Supply } from '../scene.ts';

export function tankard(pen: Pen): void {
  pen.rod('M10-7H18Q25 2 17 12H10', BRASS, 3.5, 2.5);
  pen.shape('M-16-12H11L13 20H-18Z', pen.linear(-18, 0, 13, 0, [darker(EMBER, 0.3), GOLD]), 3, () =>
    pen.line('M-8-4V14M3-4V14', faint(INK, 0.45), 2.5),
  );
  pen.shape('M-18-9C-25-15-17-24-11-20C-7-27 3-26 5-20C14-24 19-12 11-9H-3C-2 1-12 1-11-9Z', WHITE, 2.5);
}

function bowl(pen: Pen): void {
  pen.rod('M6-2L19-20', OAK, 4, 2.5);
  pen.shape('M-19-1Q-14-15 0-14T19-1Z', STEW, 2.5, () => {
    pen.fill(oval(-7, -7, 3.5), GREEN);
    pen.fill(oval(5, -8, 3.5), FLAME);
  });
  pen.shape('M-23-2H23Q22 13 9 16V20H-9V16Q-22 13-23-2Z', lighter(TEAL, 0.15), 3, () =>
    pen.line('M-22 6H22', CREAM, 2.5),
  );
}

/** The sawn end of a log. */
export function logEnd(pen: Pen, x: number, y: number, radius: number): void {
  pen.shape(oval(x, y, radius), lighter(STRAW, 0.25), 3);
  pen.line(oval(x, y, radius * 0.45), OAK, 2);
}

function log(pen: Pen): void {
  pen.at({ turn: -28 }, () => {
    pen.rod('M6-8L12-17', OAK, 5, 2.5);
    pen.shape('M-13-11H17Q28 0 17 11H-13Z', OAK, 3);
    pen.line('M2-4H16M4 4H13', faint(INK, 0.6), 2);
    logEnd(pen, -13, 0, 11);
  });
}

export const SUPPLIES: Record<Supply, (pen: Pen) => void> = { ale: tankard, stew: bowl, wood: log };
