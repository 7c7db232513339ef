// The insides of soft luggage, seen from above.
import { BRASS, darker, faint, INK, LEATHER, LINEN, lighter, MOSS, STRAW, WALNUT, WINE } from '../../kit/palette.ts';
import { box, oval, type Point, polar, polygons, rounded, steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { scatter } from '../../kit/scatter.ts';
import type { Bounds } from '../../kit/sprites.ts';
import { mottle, stud, weave } from '../../kit/surfaces.ts';

const ALL: Bounds = [-40, -50, 580, 480];
const HESSIAN = '#b08d5a';
const THREAD = lighter(STRAW, 0.3);

/** Points around a bag's mouth, `out` beyond the area that things lie in, give or take `slack`. */
function mouth(out: number, count: number, slack = 0): Point[] {
  const any = scatter(count);
  return steps(180 / count, 360, 360 / count).map((angle) => {
    const [x, y] = polar(1, angle);
    const squaring = (x ** 6 + y ** 6) ** (-1 / 6);
    const reach = out + any(-slack, slack);
    return [250 + x * squaring * (254 + reach), 190 + y * squaring * (196 + reach)];
  });
}

/** Creases that run in from the mouth, where the cloth is gathered. */
function gathers(pen: Pen, colour: string): void {
  const any = scatter(3);
  for (const [x, y] of mouth(0, 26, 4)) {
    const [inX, inY] = [(250 - x) * any(0.18, 0.34), (190 - y) * any(0.18, 0.34)];
    const crease = `M${x - 6} ${y - 6}q${inX / 2 + 12} ${inY / 2} ${inX} ${inY}Q${x + inX / 2} ${y + inY / 2} ${x + 6} ${y + 6}Z`;
    pen.fill(crease, faint(darker(colour, 0.7), 0.5));
  }
}

function strap(pen: Pen, x: number, y: number, turn: number, colour: string): void {
  pen.at({ x, y, turn }, () => {
    pen.shape('M-17 0V52L0 66 17 52V0Z', colour, 3.5);
    pen.rod(box(-21, 18, 42, 26, 6), BRASS, 4, 2.5);
    pen.rod('M0 18V36', lighter(BRASS, 0.4), 3, 2);
  });
}

export function knapsack(pen: Pen): void {
  const [rim, hole] = [rounded(mouth(27, 32, 2)), rounded(mouth(0, 32, 2))];
  pen.rod('M30 80C-70 60-70 330 30 310M470 80C570 60 570 330 470 310', darker(LEATHER, 0.35), 20);
  pen.shape(box(50, -90, 400, 120, 30), darker(LEATHER, 0.25), 5);
  pen.shadow(rim, 14);
  pen.shape(rim, pen.linear(500, 0, 0, 380, [lighter(LEATHER, 0.15), darker(LEATHER, 0.15)]), 6, () =>
    mottle(pen, ALL, faint(INK, 0.08)),
  );
  pen.dashed(rounded(mouth(14, 32, 2)), THREAD, 2.5, [9, 9]);
  pen.shape(hole, darker(LEATHER, 0.5), 5, () => {
    mottle(pen, ALL, faint(INK, 0.06));
    gathers(pen, LEATHER);
    pen.line(box(70, 66, 360, 250, 70), faint(INK, 0.35), 3);
    pen.dashed(box(79, 75, 342, 232, 62), faint(THREAD, 0.25), 2, [8, 8]);
    pen.hollow(hole, 30);
  });
  for (const x of [130, 370]) {
    strap(pen, x, -66, 0, WALNUT);
    strap(pen, x, 446, 180, WALNUT);
  }
}

export function satchel(pen: Pen): void {
  const [rim, hole] = [box(-26, -18, 552, 426, 44), box(-6, -2, 512, 390, 28)];
  pen.rod('M-20 40C-90 200-40 480 250 424S590 200 520 40', WALNUT, 18);
  pen.shape('M-14 10L10-80H490L514 10Z', darker(MOSS, 0.1), 5, () => weave(pen, ALL, 6, 0.1));
  pen.shadow(rim, 12);
  pen.shape(rim, darker(WINE, 0.2), 6, () => mottle(pen, ALL, faint(INK, 0.1)));
  pen.dashed(box(-16, -10, 532, 408, 36), THREAD, 2, [7, 8]);
  pen.shape(hole, darker(MOSS, 0.22), 5, () => {
    for (const x of steps(6, 500, 44)) pen.rect(x, -10, 14, 400, faint(LINEN, 0.08));
    const pocket = 'M-10 262Q250 290 510 262V400H-10Z';
    pen.shape(pocket, darker(MOSS, 0.36), 3);
    pen.dashed('M-10 273Q250 301 510 273M170 288V390M330 288V390', faint(THREAD, 0.4), 2, [7, 7]);
    weave(pen, ALL, 8, 0.07);
    pen.hollow(hole, 28);
  });
  strap(pen, 250, -68, 0, darker(WINE, 0.2));
  for (const x of [-22, 522]) pen.rod(oval(x, 44, 12, 17), BRASS, 5);
  stud(pen, 250, 399, 10, BRASS);
}

export function basket(pen: Pen): void {
  const hole = rounded(mouth(6, 40));
  pen.shadow(rounded(mouth(26, 40)), 14);
  pen.shape(hole, darker(STRAW, 0.8), 5, () => {
    const any = scatter(1);
    for (const [row, y] of steps(-14, 400, 20).entries()) {
      for (const x of steps(row % 2 ? -40 : -76, 520, 72)) {
        const tone = darker(STRAW, any(0.42, 0.54));
        pen.rect(x + 57, y - 2, 14, 24, darker(STRAW, 0.62));
        pen.fill(box(x - 2, y + 1, 60, 18, 8), pen.linear(0, y, 0, y + 18, [lighter(tone, 0.08), darker(tone, 0.2)]));
      }
    }
    pen.hollow(hole, 34);
  });
  pen.rod('M-14 130C-50 140-50 240-14 250M514 130C550 140 550 240 514 250', darker(STRAW, 0.15), 12);
  plait(pen, rounded(mouth(15, 40)));
}

/** A rim of twisted withies, each lying aslant over the last. */
function plait(pen: Pen, path: string): void {
  const points = polygons(path).flat();
  let [lastX, lastY] = points.at(-2) ?? [0, 0];
  pen.rod(path, darker(STRAW, 0.55), 20, 4);
  for (const [x, y] of points) {
    const [run, turn] = [Math.hypot(x - lastX, y - lastY), (Math.atan2(y - lastY, x - lastX) * 180) / Math.PI];
    pen.at({ x: lastX, y: lastY, turn }, () => {
      const count = Math.round(run / 18);
      for (const i of steps(0, count)) {
        const withy = `M${(i * run) / count - 17} 13c14 2 6-28 24-27h12c-14 0-6 29-24 27Z`;
        pen.shape(withy, pen.linear(0, -14, 0, 14, [darker(STRAW, 0.3), lighter(STRAW, 0.2), darker(STRAW, 0.3)]), 2.5);
      }
    });
    [lastX, lastY] = [x, y];
  }
}

export function sack(pen: Pen): void {
  const [rim, hole] = [rounded(mouth(35, 46, 11)), rounded(mouth(6, 38, 7))];
  pen.shadow(rim, 14);
  pen.shape(rim, HESSIAN, 6, () => {
    // The mouth is rolled down, so its creases run along it.
    pen.dashed(rounded(mouth(25, 31, 6)), faint(INK, 0.55), 3, [96, 44, 50, 70]);
    pen.dashed(rounded(mouth(15, 27, 5)), faint(INK, 0.45), 3, [60, 80, 120, 40]);
    pen.dashed(rounded(mouth(21, 33, 4)), lighter(HESSIAN, 0.25), 4, [70, 90]);
    weave(pen, [-60, -60, 620, 500], 7, 0.15);
    pen.hollow(rim, 8, 0.1);
  });
  pen.shape(hole, darker(HESSIAN, 0.55), 5, () => {
    gathers(pen, HESSIAN);
    pen.dashed('M250 0Q236 190 252 390', faint(INK, 0.3), 3, [9, 9]);
    weave(pen, ALL, 8, 0.1);
    pen.hollow(hole, 34);
  });
  pen.rod(
    'M250 404C200 376 180 428 250 404C320 376 320 430 250 404M250 404Q230 424 196 426M250 404Q280 426 312 428',
    darker(WINE, 0.05),
    6,
    2.5,
  );
  stud(pen, 250, 404, 7, WINE);
}
