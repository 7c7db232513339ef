import { CREAM, faint, INK, OAK, WALNUT } from '../kit/palette.ts';
import { arch, box, oval, star } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';
import { lattice } from '../kit/surfaces.ts';
import type { Phase } from '../scene.ts';
import { HOURS } from '../scenes/inn/country.ts';

/** A leaded window on the sky of the hour, with the middle of its sill at the origin. */
export function casement(pen: Pen, phase: Phase, width: number, height: number): void {
  const { sky, land, orb } = HOURS[phase];
  const left = -width / 2;
  const glass = arch(left, -height, width, height, width / 4);
  pen.blend('screen', () => pen.glow(0, -height / 2, width * 1.4, sky[2], 0.45));
  pen.rod(glass, WALNUT, 12);
  pen.shape(glass, pen.linear(0, -height, 0, 0, sky), 3, () => {
    const [x, y] = [width / 4, -height * (phase === 'evening' ? 0.28 : 0.68)];
    pen.glow(x, y, 44, orb.colour, 0.6);
    pen.fill(oval(x, y, 12), orb.colour);
    if (phase === 'night') pen.fill(star(-x, y, 6) + star(-x * 1.4, y / 2, 4), CREAM);
    pen.fill(`M${left} -16Q${left / 2} -28 0 -16T${-left} -18V0H${left}Z`, land);
    pen.line(lattice([left, -height, width, height], 30), faint(INK, 0.35), 1.5);
    pen.rod(`M0 0V${-height}`, WALNUT, 4, 2);
  });
  pen.shape(box(left - 14, 0, width + 28, 10, 3), OAK, 3);
}
