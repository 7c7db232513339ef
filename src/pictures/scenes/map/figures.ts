// The thieves and the guard, as tokens that stand on their cells.
import { sameCell } from '../../../content/chart.ts';
import type { Face } from '../../../content/schema/people.ts';
import { write } from '../../kit/lettering.ts';
import { CREAM, darker, EMBER, FLAME, faint, INK, lighter, RED, WHITE } from '../../kit/palette.ts';
import { box, oval, type Point } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { type Bounds, stamp } from '../../kit/sprites.ts';
import { faceKey, paintHead, paintRim } from '../../people/head.ts';
import { cloakOf, HOOD, paintThief } from '../../people/thief.ts';
import type { Figure } from '../../scene.ts';
import { FOAM, WATER } from './features.ts';
import { type Grid, keptInView, middleOf } from './grid.ts';

/** What a token covers, from the middle of its cell. */
export const TOKEN: Bounds = [-17, -42, 34, 58];
const CLOAK = 'M-9-13H9Q16-4 16 13Q0 18-16 13Q-16-4-9-13Z';
const NECK = { y: -12, scale: 0.185 };
/** Without a face he would wear a hood, and pass for a thief. */
const SOME_GUARD: Face = { head: 'hatHip', beard: 'moustache3', skin: '#e0aa7c', hair: '#3a2a22', clothes: '#5d6670' };
const ELBOWS = 27;
const ABREAST = 4;

export interface Stance {
  figure: Figure;
  at: Point;
}

/** Where each is drawn, from the back to the front. Those who share a cell stand side by side, in rows. */
export function stances(grid: Grid, figures: Figure[]): Stance[] {
  const placed = figures.map((figure): Stance => {
    const group = figures.filter((other) => sameCell(figure, other));
    const [i, abreast] = [group.indexOf(figure), Math.ceil(group.length / Math.ceil(group.length / ABREAST))];
    const [spread, back] = [(abreast - 1) * ELBOWS, Math.floor((group.length - 1) / abreast) * TOKEN[3]];
    const huddle: Bounds = [TOKEN[0] - spread / 2, TOKEN[1] - back, TOKEN[2] + spread, TOKEN[3] + back];
    const [x, y] = keptInView(grid, huddle, middleOf(grid.tile, figure));
    return { figure, at: [x - spread / 2 + (i % abreast) * ELBOWS, y - Math.floor(i / abreast) * TOKEN[3]] };
  });
  const rank = ({ figure, at }: Stance): number => at[1] + (figure.who === 'you' ? 0.5 : 0);
  return placed.toSorted((a, b) => rank(a) - rank(b));
}

export function token(pen: Pen, { chart }: Grid, { figure, at }: Stance): void {
  const { who, tag, face } = figure;
  const wading = chart.tileAt(figure)?.water ?? false;
  const paint = (own: Pen): void => (wading ? paintWading(own, figure) : paintStanding(own, figure));
  const key = ['token', who, tag, face && faceKey(face), wading];
  stamp(pen, { key, bounds: [-32, -56, 64, 86], paint }, ...at);
}

function paintStanding(pen: Pen, figure: Figure): void {
  pen.fill(oval(-1, 13, 19, 7), faint(INK, 0.5));
  paintBody(pen, figure);
  if (figure.tag !== undefined) write(pen, String(figure.tag), 0, 4, { size: 23, colour: INK, bare: true, most: 22 });
}

/** Sunk to the chest, so the number floats alongside. */
function paintWading(pen: Pen, figure: Figure): void {
  pen.shape(oval(0, 7, 22, 9), lighter(WATER, 0.15), 2);
  pen.line(oval(0, 7, 19, 6.5), FOAM, 2.5);
  pen.within(box(-32, -56, 64, 60) + oval(0, 4, 16, 5), () => pen.at({ y: 12 }, () => paintBody(pen, figure)));
  pen.line('M-15 6Q0 14 15 6', WHITE, 2.5);
  if (figure.tag === undefined) return;
  pen.shape(oval(0, 16, 11), cloakOf(figure.tag), 2.5);
  write(pen, String(figure.tag), 0, 16, { size: 20, colour: INK, bare: true, most: 16 });
}

/** The player has a white rim and the guard a red one. */
function paintBody(pen: Pen, { who, tag, face: given }: Figure): void {
  const face = given ?? (who === 'guard' ? SOME_GUARD : undefined);
  const cloak = who === 'guard' ? darker(RED, 0.15) : cloakOf(tag);
  const rim = { you: WHITE, guard: RED, crew: undefined }[who];
  if (rim) {
    pen.rod(CLOAK, rim, 8, 1.5);
    pen.at(NECK, () => (face ? paintRim(pen, face, rim) : pen.rod(HOOD, rim, 44, 8)));
    pen.line(CLOAK, rim, 8);
  }
  pen.shape(CLOAK, lighter(cloak, 0.1), 2.5);
  if (who === 'guard') pen.rod('M-8-8L11 12', CREAM, 3, 1.5);
  pen.at(NECK, () =>
    face ? paintHead(pen, face, who === 'guard' ? 'angry' : 'calm') : paintThief(pen, cloak, 'sly', 14),
  );
  if (who === 'guard') pen.at({ x: 19, y: -2 }, () => lantern(pen));
  else if (tag === undefined) pen.at({ x: 1, y: 4 }, () => taper(pen));
}

function lantern(pen: Pen): void {
  pen.shape('M-7-7H7L5 9H-5Z', pen.radial(0, 2, 1, 9, [WHITE, FLAME, RED]), 2.5);
  pen.shape('M-8-7L0-13 8-7Z', INK, 2);
}

function taper(pen: Pen): void {
  pen.shape(box(-3, 0, 6, 8), WHITE, 2);
  pen.shape('M0 0C-7-2-4-8 1-12C6-6 6-1 0 0Z', pen.radial(0, -3, 1, 8, [FLAME, EMBER]), 1.5);
}
