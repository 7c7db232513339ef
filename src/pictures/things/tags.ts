import { write } from '../kit/lettering.ts';
import { CREAM, DUSK, FLAME, GOLD, INK, lighter, MOON } from '../kit/palette.ts';
import { burst, oval, star } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';
import { around, stamp } from '../kit/sprites.ts';
import type { Placed } from '../scene.ts';

/** Each kind differs in shape as well as in colour. */
const TAGS = {
  clear: { outline: oval(0, 0, 16), ground: CREAM, figures: INK },
  prize: {
    outline: burst(12, 21, 16.5),
    ground: lighter(GOLD, 0.25),
    figures: INK,
  },
  glimpsed: { outline: 'M0-22L22 0 0 22-22 0Z', ground: DUSK, figures: CREAM },
};

/** The number that matches a thing to its entry in the menus. */
export function tag(pen: Pen, { icon, prize, tag: { number, x, y } }: Placed): void {
  numbered(pen, icon ? (prize ? 'prize' : 'clear') : 'glimpsed', number, x, y);
}

export function numbered(pen: Pen, kind: keyof typeof TAGS, number: number, x: number, y: number): void {
  const { outline, ground, figures } = TAGS[kind];
  const paint = (own: Pen): void => {
    own.shadow(outline, 4);
    own.line(outline, INK, 6);
    own.fill(outline, ground);
    if (kind === 'glimpsed') own.line(outline, MOON, 2);
    write(own, String(number), 0, 0, { size: number < 10 ? 26 : 22, colour: figures, bare: true, most: 27 });
  };
  stamp(pen, { key: ['tag', kind, number], bounds: around(28), paint }, x, y);
}

/** The mark of a room that the thief knows a secret about. */
export function seal(pen: Pen, reach: number, x: number, y: number): void {
  const paint = (own: Pen): void => {
    own.glow(0, 0, reach * 2, FLAME, 0.8);
    own.shape(oval(0, 0, reach), GOLD, 3);
    own.fill(star(0, 0, reach * 0.9), INK);
  };
  stamp(pen, { key: ['secret', reach], bounds: around(reach * 2), paint }, x, y);
}
