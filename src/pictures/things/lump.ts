import { darker, faint, INK, lighter, WHITE } from '../kit/palette.ts';
import { polar, rounded, star, steps } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';
import { scatter } from '../kit/scatter.ts';
import type { Look } from '../scene.ts';
import { FINISH, gleams } from './finishes.ts';

/** A thing only glimpsed. It has a colour, a finish and a size, and a shape that owes nothing to what it is. */
export function paintLump(pen: Pen, look: Look, radius: number, turn: number): void {
  const { colour, finish } = look;
  const any = scatter(turn);
  const outline = rounded(
    steps(0, 360, 30).map((angle, i) => polar(radius * (i % 2 ? any(0.8, 0.95) : any(0.98, 1.08)), angle + turn)),
  );

  pen.shadow(outline, 7);
  pen.fill(outline, darker(colour, 0.1));
  pen.within(outline, () => {
    // Any part of the rim may be all that shows, so the colour is at the rim and the dark in the middle.
    pen.wash(
      pen.radial(
        -radius * 0.1,
        radius * 0.12,
        radius * 0.2,
        radius * 1.1,
        [0.82, 0.68, 0.3].map((share) => darker(colour, share)),
      ),
    );
    FINISH[finish].texture?.(pen, radius);
    for (const angle of steps(20, 380, 72)) {
      const fold = `M${polar(radius, angle + turn)}Q${polar(radius * 0.7, angle + turn + 4)} ${polar(radius * 0.5, angle + turn + 38)}`;
      pen.line(fold, faint(INK, 0.4), 3);
    }
  });
  pen.line(outline, INK, 6);
  pen.dashed(outline, faint(lighter(colour, 0.5), 0.85), 2, [5, 7]);
  if (!gleams(look)) return;
  for (const angle of [-50, 70, 190]) {
    const [x, y] = polar(radius * 0.64, angle + turn);
    pen.glow(x, y, radius * 0.34, lighter(colour, 0.4), 0.9);
    pen.fill(star(x, y, 5 + radius / 7), WHITE);
  }
}
