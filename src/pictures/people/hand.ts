// The back of a hand, about 440 long, that points right from a wrist at the origin. It is drawn close up and far off.
import { darker, faint, INK, lighter, mix, RED } from '../kit/palette.ts';
import { box, oval, type Point, polar, rounded } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';

interface Finger {
  x: number;
  y: number;
  turn: number;
  length: number;
  /** Half its thickness at the root. */
  girth: number;
}

const THUMB: Finger = { x: 128, y: -98, turn: -27, length: 126, girth: 27 };
const INDEX: Finger = { x: 228, y: -62, turn: -12, length: 180, girth: 26 };
const MIDDLE: Finger = { x: 238, y: -6, turn: -3, length: 200, girth: 27 };
export const RING_FINGER: Finger = { x: 228, y: 50, turn: 10, length: 190, girth: 26 };
const LITTLE: Finger = { x: 198, y: 98, turn: 27, length: 140, girth: 23 };

/** Along one side of a finger: the share of its length, and of its girth there. */
const PROFILE = [
  [0, 1.02],
  [0.22, 0.9],
  [0.44, 1.08],
  [0.62, 0.86],
  [0.78, 0.9],
  [1, 0.76],
] as const;

function sides({ x, y, turn, length, girth }: Finger): Point[] {
  const [cos, sin] = polar(1, turn);
  const side = (sign: number): Point[] =>
    PROFILE.map(([along, out]) => [
      x + along * length * cos - sign * out * girth * sin,
      y + along * length * sin + sign * out * girth * cos,
    ]);
  return [...side(-1), ...side(1).reverse()];
}

const OUTLINE = rounded([
  [-40, -60],
  [-40, -60],
  [14, -54],
  [62, -86],
  ...sides(THUMB).slice(0, -1),
  [146, -76],
  [192, -80],
  ...[INDEX, MIDDLE, RING_FINGER, LITTLE].flatMap(sides),
  [140, 104],
  [66, 92],
  [16, 60],
  [-40, 66],
  [-40, 66],
]);

export function openHand(pen: Pen, skin: string, ink: number): void {
  const crease = faint(darker(skin, 0.6), 0.6);
  pen.shape(OUTLINE, darker(skin, 0.2), ink, () => {
    pen.at({ x: 2, y: -11 }, () =>
      pen.fill(OUTLINE, pen.linear(0, 60, 300, -60, [darker(skin, 0.06), skin, lighter(skin, 0.12)])),
    );
    for (const finger of [INDEX, MIDDLE, RING_FINGER, LITTLE]) {
      pen.at(finger, () => {
        pen.glow(-34, 0, 30, lighter(skin, 0.5), 0.55);
        pen.glow(finger.length * 0.9, 0, 44, RED, 0.18);
        pen.line('M-30-12q9 12 0 24', crease, 3);
        pen.line('M-62 0h-62', faint(darker(skin, 0.6), 0.16), 4);
      });
    }
  });
  for (const finger of [THUMB, INDEX, MIDDLE, RING_FINGER, LITTLE]) {
    const { length, girth } = finger;
    pen.at(finger, () => {
      pen.line(`M${length * 0.41}-11q-5 11 0 22M${length * 0.47}-12q5 12 0 24`, crease, 2.5);
      if (finger !== THUMB) pen.line(`M${length * 0.7}-8q3 8 0 16`, crease, 2.5);
      const nail = box(length - 41, -girth * 0.5, 32, girth, 11);
      pen.fill(nail, lighter(mix(skin, RED, 0.12), 0.42));
      pen.line(nail, faint(INK, 0.65), 2.5);
      pen.fill(oval(length - 22, -girth * 0.2, 7, 2.5), lighter(skin, 0.85));
    });
  }
}

export function handShadow(pen: Pen): void {
  pen.shadow(OUTLINE, 18);
}

/** A fist about 50 across, at the origin, with the wrist above it. */
export function fist(pen: Pen, skin: string, ink = 3): void {
  pen.shape('M-16-28C-30-16-30 8-22 16H24C30 0 28-16 16-28Z', skin, ink + 0.5);
  for (const [i, x] of [-25, -12, 1, 14].entries()) {
    pen.shape(box(x, -2, 13, i === 0 || i === 3 ? 24 : 28, 6.5), lighter(skin, 0.08), ink);
  }
  pen.shape('M-20-18C-34-10-34 4-22 5L-2 4C6 3 6-8-2-8L-14-9', skin, ink);
}
