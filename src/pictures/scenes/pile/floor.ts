import { darker, faint, INK, LINEN, NIGHT, OAK, WALNUT, WINE } from '../../kit/palette.ts';
import { box, each, oval, polar, steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { scatter } from '../../kit/scatter.ts';
import { boards, mottle } from '../../kit/surfaces.ts';

const DUST = '#b9ada0';

/** Under the bed: dusty boards between its legs, with the quilt's hem hanging over. */
export function floor(pen: Pen): void {
  const any = scatter(9);
  boards(pen, [-110, -50, 720, 480], '#6b4d36', 69);
  mottle(pen, [-110, -50, 720, 480], faint(DUST, 0.05));
  for (const _ of steps(0, 90)) pen.fill(oval(any(-40, 540), any(0, 430), any(0.8, 2)), faint(DUST, 0.3));
  for (const [x, y] of [
    [-8, 300],
    [96, 408],
    [506, 392],
    [520, 170],
  ] as const) {
    const fluff = each(steps(0, 14), () => oval(x + any(-12, 12), y + any(-6, 6), any(3, 9), any(2, 6)));
    pen.line(fluff, faint(DUST, 0.3), 1.2);
  }
  pen.wash(pen.linear(0, -20, 0, 170, [faint(NIGHT, 0.75), faint(NIGHT, 0.2), faint(NIGHT, 0)]));
  pen.at({ x: -6, y: -6 }, () => cobweb(pen));

  for (const x of [-40, 508]) {
    const leg = `M${x} -20h32v60q8 12-2 24q6 30-6 52h-16q-12-22-6-52q-10-12-2-24Z`;
    pen.shadow(leg, 10);
    pen.shape(leg, pen.linear(x, 0, x + 32, 0, [WALNUT, OAK]), 4);
  }
  pen.shape(box(-120, -40, 740, 32), darker(OAK, 0.2), 4);
  const hem = `M-124-60V-30${each(steps(0, 12), () => 'q31 26 62 0')}V-60Z`;
  pen.shadow(hem, 7);
  pen.shape(hem, WINE, 4);
  pen.dashed(`M-124-39${each(steps(0, 12), () => 'q31 26 62 0')}`, LINEN, 2, [5, 6]);
}

function cobweb(pen: Pen): void {
  const spokes = [0, 22, 45, 68, 90];
  const rings = each([34, 62, 90, 116], (reach) =>
    each(
      spokes.slice(1),
      (angle) => `M${polar(reach, angle - 22)}Q${polar(reach * 0.86, angle - 11)} ${polar(reach, angle)}`,
    ),
  );
  pen.line(each(spokes, (angle) => `M0 0L${polar(132, angle)}`) + rings, faint(LINEN, 0.5), 1.5);
  pen.line('M30 116v52', faint(LINEN, 0.5), 1);
  pen.line(
    each(
      [-6, -1, 4, 9],
      (down) => `M18 ${172 + down * 1.4}Q24 ${166 + down} 30 172Q36 ${166 + down} 42 ${172 + down * 1.4}`,
    ),
    INK,
    1.5,
  );
  pen.fill(oval(30, 173, 5, 7), INK);
}
