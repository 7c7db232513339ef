// Where someone has been, and where the guard is going.
import type { Cell } from '../../../content/chart.ts';
import { INK, RED, WHITE } from '../../kit/palette.ts';
import { box } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { around, stamp } from '../../kit/sprites.ts';
import { FOAM } from './features.ts';
import { type Grid, middleOf } from './grid.ts';

/** Each is painted as if heading east. */
const MARKS = {
  prints: (pen: Pen): void => {
    for (const [x, y] of [
      [-4, -5],
      [3, 5],
    ] as const) {
      const sole = `M${x - 1} ${y - 2}q9-3 9 2t-9 2Z${box(x - 7, y - 2, 4, 4)}`;
      pen.line(sole, '#17405c', 2.5);
      pen.fill(sole, FOAM);
    }
  },
  ahead: (pen: Pen): void => {
    const dart = 'M-7-8L9 0-7 8-3 0Z';
    pen.line(dart, INK, 6);
    pen.line(dart, WHITE, 3);
    pen.fill(dart, RED);
  },
};

/** Marks further apart than this belong to different trails. */
const STRIDE = 4;

/** In degrees, to the nearest eighth of a turn. */
function heading(from: Cell | undefined, to: Cell | undefined): number | undefined {
  if (!from || !to) return undefined;
  const [across, down] = [to.x - from.x, to.y - from.y];
  const gap = Math.hypot(across, down);
  return gap > 0 && gap <= STRIDE ? 45 * Math.round((4 * Math.atan2(down, across)) / Math.PI) : undefined;
}

/** Each mark points to the next. `start` is where the trail comes from, if that is known. */
export function trail(pen: Pen, grid: Grid, kind: keyof typeof MARKS, cells: Cell[], start?: Cell): void {
  for (const [i, cell] of cells.entries()) {
    const turn = heading(cell, cells[i + 1]) ?? heading(cells[i - 1] ?? start, cell) ?? 0;
    const paint = (own: Pen): void => own.at({ turn }, () => MARKS[kind](own));
    stamp(pen, { key: ['trail', kind, turn], bounds: around(16), paint }, ...middleOf(grid.tile, cell));
  }
}
