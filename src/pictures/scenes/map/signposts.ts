// The tags that match places to their entries in the menu. They are square, as a thief's number never is.
import { write } from '../../kit/lettering.ts';
import { CREAM, darker, GOLD, INK, LINEN, lighter, MOON, STONE } from '../../kit/palette.ts';
import { box, type Point } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { type Bounds, stamp } from '../../kit/sprites.ts';
import type { Signpost } from '../../scene.ts';
import { seal } from '../../things/tags.ts';
import { type Grid, keptInView, middleOf } from './grid.ts';

const PLATES: Record<Signpost['state'], { ground: string; letters: string }> = {
  plain: { ground: CREAM, letters: INK },
  asleep: { ground: CREAM, letters: INK },
  secret: { ground: lighter(GOLD, 0.4), letters: INK },
  shut: { ground: darker(STONE, 0.5), letters: darker(LINEN, 0.2) },
};
const HALF = 14;
const PLATE: Bounds = [-HALF - 2, -HALF - 2, 2 * HALF + 4, 2 * HALF + 4];
/** Where a plate may go, from the middle of its cell, best first. */
const NUDGES: Point[] = [
  [0, 0],
  [0, 35],
  [33, 0],
  [-33, 0],
  [0, -38],
  [31, 30],
  [-31, 30],
  [31, -30],
  [-31, -30],
  [0, -62],
];

/** How much of a plate at `x`, `y` would lie over these. */
function covered(taken: Bounds[], [x, y]: Point): number {
  const shared = (middle: number, from: number, length: number): number =>
    Math.max(0, Math.min(middle + HALF, from + length) - Math.max(middle - HALF, from));
  return taken.reduce((sum, [left, top, width, height]) => sum + shared(x, left, width) * shared(y, top, height), 0);
}

/** A plate steps aside from whatever has `taken` its cell, and then points back at it. */
export function signposts(pen: Pen, grid: Grid, posts: Signpost[], taken: Bounds[]): void {
  const avoided = [...taken];
  for (const post of posts) {
    const [x, y] = middleOf(grid.tile, post);
    const choices = NUDGES.map(([across, down], i) => {
      const at = keptInView(grid, PLATE, [x + across, y + down]);
      return { at, cost: covered(avoided, at) + (i && 260 + 8 * i) };
    });
    const { at } = choices.reduce((best, one) => (one.cost < best.cost ? one : best));
    avoided.push([at[0] - HALF, at[1] - HALF, 2 * HALF, 2 * HALF]);
    const toward = (gap: number): number => (Math.abs(gap) > HALF ? Math.sign(gap) : 0);
    const pointer: Point = [toward(x - at[0]), toward(y - at[1])];
    const paint = (own: Pen): void => paintPlate(own, post, pointer);
    stamp(pen, { key: ['signpost', post.tag, post.state, ...pointer], bounds: [-26, -34, 62, 62], paint }, ...at);
    if (post.state === 'secret') seal(pen, 10, at[0] + HALF + 3, at[1] - HALF + 2);
  }
}

function paintPlate(pen: Pen, { tag, state }: Signpost, [x, y]: Point): void {
  const { ground, letters } = PLATES[state];
  const tip = x && y ? 19 : 22;
  const plate = box(-HALF + 1, -HALF + 1, 2 * HALF - 2, 2 * HALF - 2, 5);
  const outline = `${plate}M${x * tip} ${y * tip}L${-y * 13} ${x * 13} ${y * 13} ${-x * 13}Z`;
  pen.shadow(plate, 5);
  pen.line(outline, INK, 5);
  pen.fill(outline, ground);
  write(pen, tag, 0, 0, { size: tag.length > 1 ? 21 : 26, colour: letters, bare: true, most: 23 });
  if (state !== 'asleep') return;
  pen.at({ x: HALF + 4, y: 3 - HALF, turn: 12 }, () => {
    pen.rod('M-5-6H5L-5 6H5', lighter(MOON, 0.5), 3.5, 2.5);
  });
}
