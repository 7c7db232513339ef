import { caption } from '../../kit/lettering.ts';
import { CREAM, darker, FLAME, faint, GREEN, IRON, NIGHT, STEEL, STEW, WHITE } from '../../kit/palette.ts';
import { box, oval } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { share } from '../../kit/share.ts';
import { stamp } from '../../kit/sprites.ts';
import type { CommonRoomScene } from '../../scene.ts';

const BELLY = 'M-35-24C-56 14-34 30 0 30S56 14 35-24Z';
/** The side of the pot is cut away between these heights, to show the stew. */
const [BRIM, BOTTOM] = [-17, 23];

/** The stew pot on its chain, with the number of helpings left in it. */
export function stewPot(pen: Pen, { left, full }: CommonRoomScene['pot'], x: number, y: number): void {
  const depth = 4 * Math.ceil((share(left, full) * (BOTTOM - BRIM)) / 4);
  stamp(pen, { key: ['pot', depth], bounds: [-52, -66, 104, 102], paint: (own) => paintPot(own, depth) }, x, y);
  caption(pen, String(Math.max(0, left)), x, y + 1, { size: 28, colour: left > 0 ? CREAM : STEEL, most: 44 });
}

function paintPot(pen: Pen, depth: number): void {
  pen.rod('M0-62V-50M-33-24Q0-76 33-24', IRON, 2, 2);
  pen.shape(BELLY, darker(IRON, 0.3), 4);
  pen.shape(`M-30 ${BRIM}C-44 11-28 ${BOTTOM} 0 ${BOTTOM}S44 11 30 ${BRIM}Z`, NIGHT, 2, () => {
    if (depth === 0) return;
    pen.rect(-44, BOTTOM - depth, 88, depth, STEW);
    pen.rect(-44, BOTTOM - depth, 88, 3, FLAME);
    for (const [x, y, colour] of [
      [-25, 4, GREEN],
      [24, 8, FLAME],
      [-17, 15, FLAME],
      [23, -6, GREEN],
    ] as const) {
      if (y - 6 > BOTTOM - depth) pen.fill(oval(x, y, 4), colour);
    }
  });
  pen.shape(box(-41, -29, 82, 9, 4), IRON, 3);
  if (depth > 0) pen.line('M-10-34q-6-5 0-9M10-34q6-5 0-9', faint(WHITE, 0.75), 3);
}
