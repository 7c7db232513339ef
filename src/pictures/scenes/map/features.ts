// How a tile behaves, shown over its surface. Each has a shape of its own as well as a colour.
import { darker, EMBER, FLAME, faint, INK, LINEN, lighter, OAK, STRAW, WHITE } from '../../kit/palette.ts';
import { box, oval, steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { border, courses, type Direction, type Patch } from './patch.ts';

export const WATER = '#2f7fa8';
export const FOAM = '#bfe9f7';
const TURNS: Record<Direction, number> = { north: 0, east: 90, south: 180, west: 270 };

/** Paints from the tile's middle as though `way` were north, given the tile's size across and along that way. */
function facing(
  pen: Pen,
  { width, height }: Patch,
  way: Direction,
  paint: (across: number, along: number) => void,
): void {
  const turn = TURNS[way];
  pen.at({ x: width / 2, y: height / 2, turn }, () => (turn % 180 ? paint(height, width) : paint(width, height)));
}

/** A sprung board, split along its length. A `loud` one has snapped in two. */
export function creak(pen: Pen, { width, height, any, lit }: Patch, loud: boolean): void {
  const wood = lit(loud ? EMBER : lighter(STRAW, 0.35), 0.25);
  pen.at({ x: width / 2, y: height / 2, scale: Math.min(width / 23, height / 27) }, () => {
    if (loud) {
      pen.fill(box(-11, -11, 22, 22, 3), INK);
      pen.shape('M-10-12H10V-7L6-1 2-7-2-1-6-7-10-2Z', wood, 1.5);
      pen.shape('M-10 12H10V1L6 7 2 1-2 7-6 1-10 6Z', wood, 1.5);
      return;
    }
    pen.fill(box(-10, -2, 20, 10), faint(INK, 0.75));
    pen.at({ turn: any(-26, -16) }, () => {
      pen.shape(box(-9.5, -6, 19, 12, 1), wood, 2);
      pen.line('M-9 0l4-2.5 3 5 4-5 3 5 4-2.5', INK, 1.8);
    });
  });
}

/** A lip, and an arrow over the dark drop beyond it. */
export function ledge(pen: Pen, patch: Patch, down: Direction): void {
  facing(pen, patch, down, (across, along) => {
    const lip = along / 2 - 7;
    pen.rect(-across / 2, -along / 2, across, along - 5, pen.linear(0, lip, 0, -along / 2, [INK, faint(INK, 0.55)]));
    pen.shape(box(-across, lip, 2 * across, 5), patch.lit(lighter(OAK, 0.5), 0.4), 2);
    pen.shape(`M0 ${1 - along / 2}l10 11h-6V${lip + 2}h-8V${12 - along / 2}h-6Z`, patch.lit('#b8f5a0', 0.1), 2);
  });
}

/** Treads that grow lighter as they climb, each bent to point up the flight. */
export function stairs(pen: Pen, patch: Patch, up: Direction): void {
  facing(pen, patch, up, (across, along) => {
    for (const [i, [y, depth]] of courses(along, 4).entries()) {
      const top = y - along / 2;
      pen.rect(-across / 2, top, across, depth, patch.lit(darker(LINEN, 0.02 + i * 0.13), 0.55));
      pen.rect(-across / 2, top + depth - 2, across, 2, darker(OAK, 0.65));
    }
    for (const x of [-across / 2, across / 2 - 2]) pen.rect(x, -along / 2, 2, along, INK);
    pen.rod('M-5 3L0-3 5 3', WHITE, 2.5, 2);
  });
}

export function puddle(pen: Pen, { width, height, any, lit }: Patch): void {
  const wet = lit('#56b4ea', 0.3);
  const pool = 'M-9-3C-11-9-2-10 1-7C4-5 11-8 11-2C11 2 7 2 7 5C7 10-1 9-3 6C-5 4-11 7-11 2Q-11-1-9-3Z';
  const scale = Math.min(width / 24, height / 22);
  pen.at({ x: width / 2, y: height / 2 + any(0, 2), scale, mirror: any(0, 1) < 0.5 }, () => {
    pen.shape(pool + oval(any(3, 8), -10.5, 2, 1.5), wet, 1.4);
    pen.line('M-5-1q4 4 9 0', lit(WHITE, 0.2), 1.5);
  });
}

export function water(pen: Pen, patch: Patch): void {
  const { width, height, any, edges, lit } = patch;
  pen.wash(lit(WATER, 0.5));
  const wave = `M${any(2, width - 18)} ${any(9, height - 7)}q4 5 8 0q4 5 8 0`;
  pen.line(wave, lit(lighter(WATER, any(0.3, 0.6)), 0.5), 1.8);
  if (edges.includes('north')) pen.rect(0, 0, width, 7, lit(darker(WATER, 0.5), 0.5));
  border(pen, { ...patch, edges: edges.filter((side) => side !== 'north') }, 1, 2, lit(FOAM, 0.6));
  border(pen, patch, 0, 1, INK);
}

/** Pale marble with a gilt edge. Tiles side by side make one dais. */
export function plinth(pen: Pen, patch: Patch): void {
  const { width, height, edges, lit } = patch;
  const top = { ...patch, height: edges.includes('south') ? Math.round(height * 0.55) : height };
  pen.wash(lit(darker(LINEN, 0.05), 0.3));
  for (const x of steps(3, width - 3, 5)) pen.rect(x, top.height, 2, height, lit(darker(LINEN, 0.45), 0.3));
  pen.rect(0, 0, width, top.height, lit(lighter(LINEN, 0.1), 0.35));
  border(pen, top, 1, 3, lit(darker(FLAME, 0.1), 0.25));
  border(pen, top, 0, 1, INK);
  border(pen, patch, 0, 2, INK);
}
