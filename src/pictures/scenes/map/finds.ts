// What is there for the taking: stars, and things on the floor or on a plinth.
import type { Cell } from '../../../content/chart.ts';
import { FLAME, faint, INK, WHITE } from '../../kit/palette.ts';
import { burst, type Point, polar, star, steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { around, stamp } from '../../kit/sprites.ts';
import type { MapScene } from '../../scene.ts';
import { thing } from '../../things/thing.ts';
import { type Grid, keptInView, middleOf } from './grid.ts';

type Find = MapScene['things'][number];

const STAR = burst(5, 15, 7);

export function sparkle(pen: Pen, grid: Grid, cell: Cell): void {
  const mirror = (cell.x + cell.y) % 2 === 1;
  const paint = (own: Pen): void =>
    own.at({ mirror, turn: mirror ? -10 : 10 }, () => {
      own.glow(0, 0, 32, FLAME, 0.9);
      own.fill(burst(4, 31, 3, 22, 3) + burst(8, 22, 3), faint(WHITE, 0.7));
      own.line(STAR, INK, 4);
      own.fill(STAR, own.radial(0, 0, 1, 12, [WHITE, FLAME]));
      own.fill(star(14, -15, 8) + star(-16, 11, 5.5), WHITE);
    });
  stamp(pen, { key: ['star', mirror], bounds: around(32), paint }, ...middleOf(grid.tile, cell));
}

/** A thing on a plinth is drawn larger, and above it, so that both show. */
export function spotOf(grid: Grid, find: Find): { at: Point; radius: number } {
  const raised = grid.chart.tileAt(find)?.raised ?? false;
  const [x, y] = middleOf(grid.tile, find);
  const radius = raised ? 15 : 12;
  return { at: keptInView(grid, around(radius), [x, raised ? y - 16 : y]), radius };
}

export function find(pen: Pen, grid: Grid, shown: Find): void {
  const { at, radius } = spotOf(grid, shown);
  const { icon, colour, finish, prize } = shown;
  const paint = (own: Pen): void => {
    own.glow(0, 0, radius * 2.4, prize ? FLAME : WHITE, prize ? 0.9 : 0.6);
    if (!prize) return;
    for (const angle of steps(173, 380, 30))
      own.fill(`M0 0L${polar(radius * 2, angle)} ${polar(radius * 2, angle + 14)}Z`, faint(FLAME, 0.85));
  };
  stamp(pen, { key: ['shine', radius, prize], bounds: around(radius * 2.4), paint }, ...at);
  thing(pen, { icon, colour, finish }, { x: at[0], y: at[1], radius });
}
