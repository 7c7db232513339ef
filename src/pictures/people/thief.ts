// A player has no face, so each is a mask in a hood of their own colour.
import { CREAM, darker, INK, lighter, WHITE } from '../kit/palette.ts';
import { each, oval, type Point } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';

/** None is red, which is the guard's. */
const CLOAKS = ['#4fb4f0', '#7ed267', '#f6c944', '#c592f5', '#ff9ec4', '#58dcc8'];

/** The colour that goes with a place in the crew. A thief alone wears the first. */
export function cloakOf(tag = 1): string {
  return CLOAKS.at((tag - 1) % CLOAKS.length) ?? CREAM;
}

/** Round, with a tail that hangs behind. */
export const HOOD =
  'M0 14C-50 14-76-16-78-58C-84-44-94-34-108-32C-106-110-76-160 0-160C54-160 82-118 82-70C82-24 60 14 0 14Z';

const SPOTS: Point[] = [
  [-30, -28],
  [-4, -26],
  [22, -27],
  [46, -30],
  [-12, -8],
  [24, -8],
  [7, 6],
];

export type Glance = 'sly' | 'glad' | 'scared' | 'dazed';

const EYES: Record<Glance, (pen: Pen) => void> = {
  sly: (pen) => {
    pen.fill('M-15-9L15-3C14 16-18 16-15-9Z', WHITE);
    pen.fill(oval(3, 1, 5.5), INK);
  },
  glad: (pen) => pen.line('M-12 6Q0-14 12 6', WHITE, 6.5),
  scared: (pen) => {
    pen.fill(oval(0, 0, 14), WHITE);
    pen.fill(oval(0, 0, 4), INK);
  },
  dazed: (pen) => pen.line('M-9-9L9 9M9-9L-9 9', WHITE, 6),
};

/** Painted like a head, from the neck. `ink` is thicker for one who will be drawn small. */
export function paintThief(pen: Pen, cloak: string, glance: Glance, ink: number): void {
  pen.shape(HOOD, pen.linear(-80, 0, 80, -60, [darker(cloak, 0.25), cloak, lighter(cloak, 0.2)]), ink);
  const opening = oval(6, -66, 60, 62);
  pen.shape(opening, lighter(cloak, 0.72), ink * 0.7, () => {
    pen.fill('M-70-140H80V-100Q6-128-70-100Z', darker(cloak, 0.3));
    pen.fill('M-70-88Q-20-110 6-92Q32-110 80-88V-64Q32-44 6-62Q-20-44-70-64Z', INK);
  });
  const kerchief = 'M-56-48Q6-34 68-48C64-16 34 4 8 20C-20 4-52-16-56-48Z';
  pen.shape(kerchief, darker(cloak, 0.22), ink * 0.7);
  pen.fill(
    each(SPOTS, ([x, y]) => oval(x, y, 4.5)),
    lighter(cloak, 0.8),
  );
  for (const mirror of [false, true]) pen.at({ x: mirror ? 32 : -20, y: -76, mirror }, () => EYES[glance](pen));
}
