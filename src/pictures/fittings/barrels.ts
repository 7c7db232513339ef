import { darker, faint, GOLD, INK, IRON, lighter, OAK, WALNUT } from '../kit/palette.ts';
import { oval } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';
import { stud } from '../kit/surfaces.ts';

/** A barrel on its side, seen from the tapped end. It is 80 across, and centred on the origin. */
export function cask(pen: Pen): void {
  const end = oval(0, 0, 31);
  pen.shape(oval(0, 0, 40), darker(IRON, 0.25), 4);
  pen.shape(end, pen.linear(30, -30, -30, 30, [lighter(OAK, 0.3), darker(OAK, 0.15)]), 3, () => {
    pen.line('M-16-32V32M0-32V32M16-32V32', faint(INK, 0.45), 2);
    pen.hollow(end, 6);
  });
  pen.rod('M0 8V23M-7 4H7', GOLD, 4, 2.5);
  stud(pen, 0, 12, 5.5, GOLD);
}

/** An upright barrel, 80 high, that stands at the origin. */
export function barrel(pen: Pen): void {
  const staves = 'M-28-76Q-42-38-28-2Q0 6 28-2Q42-38 28-76Z';
  pen.shape(staves, pen.linear(-36, 0, 36, 0, [WALNUT, OAK, lighter(OAK, 0.15), OAK]), 4, () => {
    pen.line('M-15-76Q-23-38-15 2M0-76V4M15-76Q23-38 15 2', faint(INK, 0.45), 2);
    pen.rod('M-38-60Q0-50 38-60M-38-22Q0-12 38-22', IRON, 5, 2);
  });
  pen.shape(oval(0, -76, 28, 6), lighter(OAK, 0.2), 3);
}
