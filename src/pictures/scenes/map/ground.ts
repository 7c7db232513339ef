// Each surface, seen from above. They are kept quiet, so that whatever matters stands out on them.
import { darker, GOLD, lighter, mix, NIGHT, STRAW } from '../../kit/palette.ts';
import { box, each, oval, star, steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { border, courses, type Painter, type Patch, type Surface } from './patch.ts';

export const GROUND: Record<Surface, Painter> = {
  boards,
  flagstones,
  rug,
  grass,
  earth,
  plaster: (pen, patch) => speckled(pen, patch, '#c9ad7e'),
  brick: (pen, patch) => brickwork(pen, patch, '#a85c40', 0, 4),
  hedge: (pen, patch) => foliage(pen, patch, '#4d7a3a'),
  void: (pen, { width, height, any }) => {
    pen.wash(NIGHT);
    pen.rect(Math.floor(any(0, width)), Math.floor(any(0, height)), 2, 2, lighter(NIGHT, any(0, 0.1)));
  },
};

function boards(pen: Pen, { width, height, any, lit }: Patch): void {
  const wood = '#ac743e';
  for (const [i, [y, depth]] of courses(height, 3).entries()) {
    pen.rect(0, y, width, depth, lit(darker(wood, (i % 2) * 0.04 + any(0, 0.04))));
    pen.rect(0, y, width, 1, lit(darker(wood, 0.34)));
    const x = Math.floor(any(2, width * 3));
    pen.rect(x, y, 1, depth, lit(darker(wood, 0.34)));
    pen.rect(Math.floor(any(-8, width)), y + Math.floor(any(3, depth - 1)), 11, 1, lit(darker(wood, 0.15)));
  }
}

function flagstones(pen: Pen, { width, height, any, lit }: Patch): void {
  const stone = '#9d9182';
  pen.wash(lit(darker(stone, 0.3)));
  const split = any(0, 1) < 0.4 ? height : Math.round(height * any(0.4, 0.6));
  for (const [y, depth] of [
    [0, split],
    [split, height - split],
  ] as const) {
    if (depth === 0) continue;
    const tone = darker(mix(stone, STRAW, any(0, 0.16)), any(0, 0.12));
    pen.fill(box(1, y + 1, width - 1, depth - 1, 3), lit(tone));
    pen.rect(4, y + 2, width - 7, 1, lit(lighter(tone, 0.14)));
  }
}

function rug(pen: Pen, patch: Patch): void {
  const { width, height, any, lit } = patch;
  const wool = '#a8343f';
  pen.wash(lit(darker(wool, any(0, 0.05)), 0.85));
  pen.fill(star(width / 2, height / 2, any(5, 8)), lit(mix(wool, GOLD, any(0.15, 0.35)), 0.85));
  border(pen, patch, 0, 2, lit(darker(wool, 0.45)));
  border(pen, patch, 3, 1, lit(mix(wool, GOLD, 0.7), 0.85));
}

function grass(pen: Pen, { width, height, any, lit }: Patch): void {
  const green = '#7a9c4c';
  pen.wash(lit(darker(green, any(0, 0.04))));
  for (const [y, depth] of courses(height, 2)) {
    const tuft = `M${any(2, width - 10)} ${y + any(3, depth - 6)}l2 5 2-6 2 6 2-4`;
    pen.line(tuft, lit(any(0, 1) < 0.6 ? darker(green, 0.26) : lighter(green, 0.26)), 1.4);
  }
}

function earth(pen: Pen, patch: Patch): void {
  speckled(pen, patch, '#a98a5c');
}

function speckled(pen: Pen, { width, height, any, lit }: Patch, colour: string): void {
  pen.wash(lit(darker(colour, any(0, 0.04))));
  for (const tone of [darker(colour, 0.22), lighter(colour, 0.2)]) {
    const pebble = (): string => oval(any(3, width - 3), any(3, height - 3), any(1.2, 3), any(1, 1.8));
    pen.fill(each(steps(0, 2), pebble), lit(tone));
  }
}

/** So many rows of bricks, from `top` to the foot of the tile. */
export function brickwork(pen: Pen, { width, height, any, lit }: Patch, clay: string, top: number, rows: number): void {
  const half = Math.round(width / 2);
  pen.rect(0, top, width, height - top, lit(darker(clay, 0.45)));
  for (const [i, [y, depth]] of courses(height - top, rows).entries()) {
    for (const x of steps(-Math.round(half / 2) * (i % 2), width, half))
      pen.rect(x + 1, top + y + 1, half - 1, depth - 1, lit(darker(clay, any(0, 0.18))));
  }
}

export function foliage(pen: Pen, { width, height, any, lit }: Patch, green: string): void {
  pen.wash(lit(darker(green, 0.45)));
  for (const [y, depth] of courses(height, 3)) {
    for (const across of [0.27, 0.73]) {
      const [x, middle] = [width * across + any(-2, 2), y + depth / 2 + any(-2, 2)];
      pen.fill(oval(x, middle, width * 0.26, depth * 0.55), lit(darker(green, any(0.1, 0.28))));
      pen.fill(oval(x + 1, middle - 2, width * 0.14, depth * 0.24), lit(green));
    }
  }
}
