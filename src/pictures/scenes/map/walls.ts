// A wall is dark on top and inked all round, and shows its face wherever it looks south over a floor.
import { darker, faint, INK, lighter, PLASTER, WALNUT } from '../../kit/palette.ts';
import type { Pen } from '../../kit/pen.ts';
import { brickwork, foliage, GROUND } from './ground.ts';
import { border, type Patch, type Surface } from './patch.ts';

/** How far down a tile a wall's top ends and its face begins. */
export function browOf(height: number): number {
  return Math.round(height * 0.52);
}

export function wall(pen: Pen, patch: Patch, surface: Surface): void {
  const { width, height, any, edges, lit } = patch;
  const brow = edges.includes('south') ? browOf(height) : height;
  if (surface === 'plaster' || surface === 'brick') {
    // By night a face would be as bright as the floor, and pass for it.
    const dim = { ...patch, lit: (colour: string): string => lit(lit(colour)) };
    const top = surface === 'brick' ? '#361f22' : '#332016';
    pen.wash(lit(top, 0.7));
    pen.rect(Math.floor(any(3, width - 11)), Math.floor(any(4, brow - 6)), 8, 2, lit(lighter(top, 0.06), 0.7));
    border(pen, { ...patch, height: brow + (brow < height ? 1 : 0) }, 2, 2, lit(lighter(top, 0.2), 0.8));
    if (brow < height && surface === 'brick') brickwork(pen, dim, '#9a4a34', brow, 3);
    if (brow < height && surface === 'plaster') timbered(pen, dim, brow);
    pen.rect(0, brow - 1, width, brow < height ? 2 : 0, INK);
  } else {
    if (surface === 'hedge') foliage(pen, patch, '#3f7038');
    else GROUND[surface](pen, patch);
    pen.rect(0, brow + 4, width, Math.max(0, height - brow - 4), faint(INK, 0.45));
  }
  border(pen, patch, 0, 2, INK);
}

function timbered(pen: Pen, { width, height, any, lit }: Patch, top: number): void {
  const [timber, middle] = [lit(WALNUT), Math.floor(width / 2)];
  pen.rect(0, top, width, height - top, lit(darker(PLASTER, any(0.26, 0.32))));
  pen.rect(0, top, width, 4, faint(INK, 0.25));
  const brace = any(0, 1);
  if (brace < 0.4) pen.line(`M${brace < 0.2 ? 2 : width - 2} ${height}L${middle} ${top + 2}`, timber, 2.5);
  pen.rect(middle - 1, top, 3, height - top, timber);
}

/** What a wall to the north or the east throws on the floor. */
export function shade(pen: Pen, { width, height, edges }: Patch): void {
  if (edges.includes('north')) pen.rect(0, 0, width, 5, faint(INK, 0.3));
  if (edges.includes('east')) pen.rect(width - 4, 0, 4, height, faint(INK, 0.24));
}
