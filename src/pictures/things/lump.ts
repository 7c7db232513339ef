import { caption } from '../kit/lettering.ts';
import { darker, faint, INK, lighter, NIGHT, WHITE } from '../kit/palette.ts';
import { polar, rounded, star, steps } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';
import { scatter } from '../kit/scatter.ts';
import type { Look } from '../scene.ts';
import { FINISH, gleams } from './finishes.ts';

/** A thing only glimpsed. It has a colour, a finish and a size, and a shape that owes nothing to what it is. */
export function paintLump(pen: Pen, look: Look, radius: number): void {
  const { colour, finish } = look;
  const any = scatter(radius);
  const bulge = (i: number): number => (i % 2 ? any(0.76, 0.9) : any(1.04, 1.14));
  const outline = rounded(steps(0, 360, 30).map((angle, i) => polar(radius * bulge(i), angle)));

  // Any part of the rim may be all that shows, so the colour is at the rim and the dark in the middle.
  const tones = [0.86, 0.78, 0.55, 0.1].map((share) => darker(colour, share));
  pen.fill(outline, pen.radial(-radius * 0.08, radius * 0.1, radius * 0.2, radius * 1.05, tones));
  pen.blend('source-atop', () => {
    FINISH[finish].texture?.(pen, radius);
    pen.wash(faint(NIGHT, 0.2));
    pen.line(outline, faint(lighter(colour, 0.2), 0.6), 5);
  });
  pen.blend('destination-over', () => {
    pen.line(outline, INK, 7);
    pen.shadow(outline, 10);
  });
  caption(pen, '?', 0, 0, { size: radius, colour: darker(colour, 0.3), bare: true });
  if (!gleams(look)) return;
  for (const angle of [-50, 70, 190]) {
    const [x, y] = polar(radius * 0.68, angle);
    pen.glow(x, y, radius * 0.3, lighter(colour, 0.4), 0.8);
    pen.fill(star(x, y, 4 + radius / 8), WHITE);
  }
}
