// All text, in the one bundled font.
import { fileURLToPath } from 'node:url';
import { registerFont } from 'canvas';
import { CREAM, INK } from './palette.ts';
import type { Pen } from './pen.ts';
import { stamp } from './sprites.ts';

export const FAMILY = 'Bree Serif';
export const FONT_FILE = fileURLToPath(
  import.meta.resolve('@expo-google-fonts/bree-serif/400Regular/BreeSerif_400Regular.ttf'),
);
registerFont(FONT_FILE, { family: FAMILY });

/** For a glyph that the font lacks, Pango would borrow a system font or draw a box. */
const NOT_IN_FONT = /[^ -~·À-ÿ]/gu;

export interface Style {
  size: number;
  colour?: string;
  align?: 'left' | 'center' | 'right';
  /** Without the ink outline, for dark letters on a light ground. */
  bare?: boolean;
  /** Longer text is squeezed to this width. */
  most?: number;
}

/** Writes a line whose capitals and figures are centred on `y`. It is slow, so use it inside a sprite. */
export function write({ ctx }: Pen, text: string, x: number, y: number, style: Style): void {
  const { size, colour = CREAM, align = 'center', bare = false, most = 1000 } = style;
  const drawable = text.replaceAll(NOT_IN_FONT, '');
  const baseline = y + size * 0.33;
  ctx.font = `${size}px "${FAMILY}"`;
  ctx.textAlign = align;
  if (!bare) {
    ctx.strokeStyle = INK;
    ctx.lineWidth = 3 + size / 10;
    ctx.strokeText(drawable, x, baseline, most);
  }
  ctx.fillStyle = colour;
  ctx.fillText(drawable, x, baseline, most);
}

/** A few characters that change from picture to picture, such as a meter's reading. */
export function caption(pen: Pen, text: string, x: number, y: number, style: Style): void {
  const { size, colour, align = 'center', bare, most } = style;
  const width = 2 * Math.ceil(text.length * size * 0.36) + 12;
  const left = { left: -6, center: -width / 2, right: 6 - width }[align];
  stamp(
    pen,
    {
      key: ['caption', size, colour, align, bare, most, text],
      bounds: [left, -size, width, 2 * size],
      paint: (own) => write(own, text, 0, 0, style),
    },
    x,
    y,
  );
}
