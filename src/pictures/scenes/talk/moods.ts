// A beard hides most of an expression, so each mood also has a posture, a colour and signs of its own.
// All are painted from the neck, like a head.

import { write } from '../../kit/lettering.ts';
import { CREAM, DUSK, EMBER, FLAME, LINEN, MOON, RED, STEEL, TEAL, WHITE } from '../../kit/palette.ts';
import { each, polar, star } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { paintSnore, type Sign } from '../../people/portrait.ts';
import { drop, WATER } from '../../people/signs.ts';
import type { Mood } from '../../scene.ts';

interface Manner {
  /** How far the head tilts, in degrees, and how far it sinks between the shoulders. */
  turn: number;
  sink: number;
  aura: string;
  /** On the face, so that it tilts with it. */
  marks?: (pen: Pen) => void;
  /** In the air around the head. */
  signs?: (pen: Pen) => void;
}

export const MANNERS: Record<Mood, Manner> = {
  asleep: { turn: -16, sink: 12, aura: DUSK, signs: (pen) => sleepSign(pen, 'deep') },
  stirring: { turn: -8, sink: 8, aura: MOON, signs: (pen) => sleepSign(pen, 'silent') },
  awake: { turn: 0, sink: 0, aura: EMBER, signs: (pen) => sleepSign(pen, 'awake') },
  calm: { turn: 0, sink: 0, aura: LINEN },
  pleased: { turn: -7, sink: 0, aura: FLAME, marks: blush, signs: twinkles },
  wary: { turn: -5, sink: 7, aura: TEAL, signs: doubt },
  angry: { turn: 6, sink: 9, aura: RED, marks: flush, signs: fury },
  sad: { turn: 12, sink: 13, aura: '#3f66b8', marks: tears, signs: rain },
  startled: { turn: -4, sink: -5, aura: WHITE, signs: shock },
};

function sleepSign(pen: Pen, sign: Sign): void {
  pen.at({ x: 96, y: -80 }, () => paintSnore(pen, sign, 1.3));
}

function blush(pen: Pen): void {
  pen.glow(-6, -48, 26, RED, 0.7);
  pen.glow(52, -50, 14, RED, 0.6);
}

function twinkles(pen: Pen): void {
  pen.shape(star(122, -136, 30) + star(152, -88, 17) + star(-122, -120, 22) + star(-142, -76, 13), FLAME, 3);
}

function doubt(pen: Pen): void {
  pen.at({ x: 124, y: -126, turn: 14 }, () => write(pen, '?', 0, 0, { size: 104, colour: CREAM }));
}

function flush(pen: Pen): void {
  pen.blend('source-atop', () => pen.glow(22, -66, 70, RED, 0.6));
}

function fury(pen: Pen): void {
  for (const mirror of [false, true]) {
    pen.at({ mirror }, () => {
      pen.shape('M150-176L112-148 126-140 98-104 152-140 136-149 168-162Z', RED, 4);
      pen.shape(
        'M104-62C116-68 116-76 120-84C126-100 146-96 148-86C168-88 170-62 152-60C146-46 124-54 104-62Z',
        CREAM,
        3.5,
      );
    });
  }
}

function tears(pen: Pen): void {
  drop(pen, { x: 6, y: -50 });
}

function rain(pen: Pen): void {
  pen.rod('M116-122l-5 15M140-120l-9 28M164-122l-5 15M112-92l-4 12M154-92l-4 12', WATER, 4, 2);
  pen.shape('M108-134C88-138 94-164 112-160C116-186 152-186 156-164C182-170 188-136 166-134Z', STEEL, 4);
}

function shock(pen: Pen): void {
  const ray = (angle: number): string => `M${polar(112, angle)}L${polar(156, angle - 3.5)} ${polar(156, angle + 3.5)}Z`;
  pen.at({ y: -80 }, () => pen.shape(each([-40, -20, 0, 180, 200, 220], ray), FLAME, 3.5));
  drop(pen, { x: 104, y: -44, turn: -50 });
}
