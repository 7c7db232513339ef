// Wood, stone and cloth, each filling a rectangle. Clip first to fill another shape.
import { darker, faint, INK, lighter } from './palette.ts';
import { box, each, oval, steps } from './paths.ts';
import type { Pen } from './pen.ts';
import { scatter } from './scatter.ts';
import type { Bounds } from './sprites.ts';

/** Planks that run across, with their grain, joints and nails. */
export function boards(pen: Pen, [left, top, width, height]: Bounds, colour: string, plank = 60): void {
  const any = scatter(plank);
  for (const y of steps(top, top + height, plank)) {
    pen.rect(left, y, width, plank, darker(colour, any(0, 0.22)));
    for (const _ of steps(0, (width * plank) / 3500)) {
      const [x, run] = [any(left - 60, left + width), any(70, 190)];
      const grain = `M${x} ${y + any(7, plank - 7)}q${run / 2} ${any(-6, 6)} ${run} 0`;
      pen.line(grain, faint(INK, any(0.1, 0.24)), 1.5);
    }
    const [knot, joint] = [any(left, left + width), any(left, left + width)];
    pen.line(oval(knot, y + plank / 2, 13, 5) + oval(knot, y + plank / 2, 4, 1), faint(INK, 0.25), 2);
    pen.rect(left, y + 2, width, 2, faint(lighter(colour, 0.4), 0.3));
    pen.line(`M${left} ${y}h${width}M${joint} ${y}v${plank}`, faint(INK, 0.8), 3);
    pen.fill(
      each([0.27, 0.73], (down) => oval(joint + 9, y + plank * down, 2)),
      faint(INK, 0.7),
    );
  }
}

export function uprightBoards(pen: Pen, [left, top, width, height]: Bounds, colour: string, plank: number): void {
  pen.at({ x: left + width, y: top, turn: 90 }, () => boards(pen, [0, 0, height, width], colour, plank));
}

export function stones(pen: Pen, [left, top, width, height]: Bounds, colour: string, course = 36): void {
  const any = scatter(course);
  pen.rect(left, top, width, height, darker(colour, 0.6));
  for (const y of steps(top, top + height, course)) {
    for (let x = left - any(0, course); x < left + width; ) {
      const length = any(1.2, 2.3) * course;
      const tone = darker(colour, any(0, 0.3));
      pen.fill(box(x + 1.5, y + 1.5, length - 3, course - 3, course / 5), tone);
      pen.line(`M${x + course / 4} ${y + 4}h${length - course / 2}`, lighter(tone, 0.12), 2);
      x += length;
    }
  }
}

/** Threads, over whatever is already there. */
export function weave(pen: Pen, [left, top, width, height]: Bounds, gap: number, opacity: number): void {
  const thread = faint(INK, opacity);
  for (const x of steps(left, left + width, gap)) pen.rect(x, top, Math.ceil(gap / 4), height, thread);
  for (const y of steps(top, top + height, gap)) pen.rect(left, y, width, Math.ceil(gap / 4), thread);
}

/** Blotches of age, for leather, plaster and iron. */
export function mottle(pen: Pen, [left, top, width, height]: Bounds, paint: string): void {
  const any = scatter(width);
  for (const _ of steps(0, (width * height) / 2200)) {
    pen.fill(oval(any(left, left + width), any(top, top + height), any(4, 26), any(3, 13)), paint);
  }
}

/** The lines of a diamond lattice: leaded glass, buttoned velvet. */
export function lattice([left, top, width, height]: Bounds, gap: number): string {
  return each(
    steps(left - height, left + width, gap),
    (x) => `M${x} ${top}l${height} ${height}M${x + height} ${top}l${-height} ${height}`,
  );
}

export function stud(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  pen.shape(oval(x, y, radius), colour, 2);
  pen.fill(oval(x + radius / 4, y - radius / 4, radius / 3), lighter(colour, 0.7));
}
