import type { Face } from '../../../content/schema/people.ts';
import {
  CREAM,
  darker,
  deepened,
  faint,
  GOLD,
  INK,
  LINEN,
  lighter,
  MOSS,
  mix,
  NIGHT,
  TEAL,
  WINE,
} from '../../kit/palette.ts';
import { box, each, star, steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { stamp } from '../../kit/sprites.ts';

const PATCH = 62;
const COVER = 'M20 34Q110-2 212 2T404 34Q414 150 408 290H16Q10 150 20 34Z';
const TURNED_SHEET = 'M16 30Q110-6 212 0T408 30Q416 46 406 60Q320 30 212 32T18 62Q8 46 16 30Z';

/** Each guest's patchwork takes its colours and its pattern from their clothes. */
export function patchwork(pen: Pen, { clothes }: Face, columns: number, rows: number): void {
  const pattern = Number.parseInt(clothes.slice(1), 16);
  const accent = [WINE, TEAL, MOSS][pattern % 3] ?? WINE;
  const colours = [
    deepened(clothes),
    darker(GOLD, 0.15),
    accent,
    darker(deepened(clothes), 0.4),
    mix(LINEN, clothes, 0.35),
  ];
  for (const row of steps(0, rows)) {
    for (const column of steps(0, columns)) {
      const [x, y] = [column * PATCH, row * PATCH];
      const colour = colours[(column + row * 2) % colours.length] ?? clothes;
      pen.rect(x, y, PATCH, PATCH, colour);
      pen.rect(x, y + PATCH - 9, PATCH, 9, faint(INK, 0.14));
      pen.rect(x, y, 7, PATCH, faint(INK, 0.1));
      if ((row + column) % 2) continue;
      const motifs = [
        star(x + 32, y + 29, 21),
        `M${x + 32} ${y + 12}l18 18-18 18-18-18Z`,
        box(x + 19, y + 17, 26, 26, 13),
      ];
      pen.fill(motifs[(pattern >> 2) % 3] ?? '', lighter(colour, 0.35));
    }
  }
  const seams =
    each(steps(0, columns), (column) => `M${column * PATCH} 0v${rows * PATCH}`) +
    each(steps(0, rows), (row) => `M0 ${row * PATCH}h${columns * PATCH}`);
  pen.line(seams, faint(INK, 0.6), 2.5);
}

/** The quilt, with its top edge at `edge`. One sprite serves every stage, by sliding off the foot of the picture. */
export function quilt(pen: Pen, face: Face, edge: number): void {
  const paint = (own: Pen): void => {
    own.at({ x: 0, y: 14, turn: -3 }, () => patchwork(own, face, 7, 5));
    own.wash(
      own.linear(
        10,
        0,
        414,
        0,
        [0.5, 0.12, 0.2, 0, 0, 0.05, 0.35].map((opacity) => faint(NIGHT, opacity)),
      ),
    );
    own.blend('destination-out', () => own.fill(box(-10, -30, 450, 330) + COVER, INK, 'evenodd'));
    own.line(COVER, INK, 5);
    own.line('M96 70Q78 150 92 240M330 76Q348 140 336 210', faint(INK, 0.3), 5);
    own.at({ y: 8 }, () => own.fill(TURNED_SHEET, faint(INK, 0.35)));
    own.shape(TURNED_SHEET, own.linear(16, 0, 408, 0, [darker(LINEN, 0.2), CREAM, CREAM, LINEN]), 4);
    own.dashed('M22 51Q110 20 212 23T402 49', deepened(face.clothes), 3, [6, 8]);
  };
  stamp(pen, { key: ['quilt', face.clothes], bounds: [6, -6, 414, 272], paint }, 0, edge);
}
