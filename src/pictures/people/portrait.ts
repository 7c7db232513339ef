// A face in a round frame, and the signs that show how it sleeps.
import type { Face } from '../../content/schema/people.ts';
import { write } from '../kit/lettering.ts';
import { BRASS, CREAM, darker, FLAME, INK, LINEN, MOON, RED } from '../kit/palette.ts';
import { oval } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';
import { around, stamp } from '../kit/sprites.ts';
import type { Sleeper } from '../scene.ts';
import { garment, neck, TORSO } from './body.ts';
import { type Expression, faceKey, paintHead } from './head.ts';

export function portrait(pen: Pen, face: Face, mood: Expression, x: number, y: number, radius: number): void {
  const paint = (own: Pen): void => {
    const frame = oval(0, 0, radius);
    own.fill(frame, own.linear(radius, -radius, -radius, radius, [CREAM, darker(LINEN, 0.3)]));
    own.blend('source-atop', () =>
      own.at({ x: -radius * 0.02, y: radius * 0.76, scale: radius / 104 }, () => {
        neck(own, face);
        garment(own, TORSO, face.clothes);
        paintHead(own, face, mood);
      }),
    );
    own.line(frame, INK, 4 + radius / 10);
    own.line(frame, mood === 'awake' ? RED : BRASS, radius / 10);
  };
  stamp(
    pen,
    { key: ['portrait', faceKey(face), mood, radius], bounds: around(radius + 6), passing: true, paint },
    x,
    y,
  );
}

/** What rises from a sleeper: each letter with its place and size. */
const SIGNS = {
  deep: {
    colour: CREAM,
    letters: [
      ['Z', 0, 0, 26],
      ['Z', 18, -24, 35],
      ['Z', 41, -55, 46],
    ],
  },
  light: {
    colour: MOON,
    letters: [
      ['z', 2, 0, 28],
      ['z', 19, -19, 33],
    ],
  },
  silent: { colour: FLAME, letters: [['...', 20, -22, 54]] },
  awake: {
    colour: RED,
    letters: [
      ['!', 16, -30, 76],
      ['!', 40, -22, 56],
    ],
  },
} as const;

export type Sign = keyof typeof SIGNS;

export function paintSnore(pen: Pen, sign: Sign, scale: number): void {
  const { colour, letters } = SIGNS[sign];
  for (const [letter, across, up, size] of letters) {
    pen.at({ x: across * scale, y: up * scale, turn: sign === 'silent' ? 0 : 10 }, () =>
      write(pen, letter, 0, 0, { size: Math.round(size * scale), colour }),
    );
  }
}

/** Starts at `x`, `y` and rises to the right. */
export function snore(
  pen: Pen,
  { mood, breath }: Pick<Sleeper, 'mood' | 'breath'>,
  x: number,
  y: number,
  scale: number,
): void {
  const sign = mood === 'asleep' || mood === 'stirring' ? breath : 'awake';
  const paint = (own: Pen): void => paintSnore(own, sign, scale);
  stamp(pen, { key: ['snore', sign, scale], bounds: [-20, -100, 100, 122], paint }, x, y);
}
