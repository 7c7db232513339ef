// The sheen or texture of each finish, over a disc at the origin. The caller keeps it to the thing's own shape.
import { darker, faint, INK, lighter, WHITE } from '../kit/palette.ts';
import { each, oval, steps } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';
import { around } from '../kit/sprites.ts';
import { weave } from '../kit/surfaces.ts';
import type { Look } from '../scene.ts';

interface Finish {
  /** From the side that faces the candle to the side that does not. */
  tones: (colour: string) => string[];
  texture?: (pen: Pen, radius: number) => void;
}

const soft = (colour: string): string[] => [lighter(colour, 0.22), colour, darker(colour, 0.32)];

export const FINISH: Record<Look['finish'], Finish> = {
  matt: { tones: soft },
  woven: { tones: soft, texture: (pen, radius) => weave(pen, around(radius * 1.2), 6, 0.075) },
  grained: {
    tones: soft,
    texture: (pen, radius) => {
      const wave = (y: number): string =>
        `M${-1.2 * radius} ${y}q${radius * 0.6} ${-9 + (y % 5)} ${radius * 1.2} 0t${radius * 1.2} 0`;
      pen.line(each(steps(-radius, radius * 1.1, 8), wave), faint(INK, 0.2), 1.5);
    },
  },
  shiny: {
    tones: (colour) => [
      colour,
      lighter(colour, 0.25),
      lighter(colour, 0.8),
      colour,
      darker(colour, 0.3),
      colour,
      darker(colour, 0.45),
    ],
  },
  glassy: {
    tones: (colour) => [lighter(colour, 0.45), colour, darker(colour, 0.35), lighter(colour, 0.2)],
    texture: (pen, radius) => {
      pen.line(`M${-radius * 0.3} ${-radius}L${radius} ${radius * 0.7}`, faint(WHITE, 0.4), radius * 0.2);
      pen.line(`M${-radius * 0.6} ${-radius}L${radius * 0.9} ${radius}`, faint(WHITE, 0.3), radius * 0.07);
      pen.fill(oval(radius * 0.25, -radius * 0.45, radius * 0.09), WHITE);
    },
  },
};

export function gleams({ finish }: Look): boolean {
  return finish === 'shiny' || finish === 'glassy';
}
