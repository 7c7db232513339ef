// A ring as it looks when worn, on a finger that points right. Its icon would show it from the side.
import { darker, FLAME, faint, INK, lighter, MOON, WHITE } from '../kit/palette.ts';
import { burst, oval, star } from '../kit/paths.ts';
import type { Pen, Place } from '../kit/pen.ts';
import { around, stamp } from '../kit/sprites.ts';
import type { Prized } from '../scene.ts';
import { FINISH } from './finishes.ts';
import { emblem } from './icons.ts';

type Setting = (pen: Pen, colour: string, ink: number) => void;

const HOOP = 'M-14-33Q-2-39 10-33Q20 0 10 33Q-2 39-14 33Q-4 0-14-33Z';

const cutStone: Setting = (pen, colour, ink) => {
  pen.shape(burst(4, 29, 24), colour, ink);
  pen.shape(burst(4, 22, 22), pen.linear(14, -18, -14, 18, [WHITE, MOON, lighter(MOON, 0.6)]), 2);
  pen.line(`${burst(4, 11, 11)}M0-11V-22M0 11V22M11 0H22M-11 0H-22`, faint(INK, 0.55), 1.5);
};

const roundStone: Setting = (pen, colour, ink) => {
  pen.shape(oval(0, 0, 23, 26), lighter(colour, 0.2), ink);
  pen.shape(oval(0, 0, 16, 19), pen.radial(5, -6, 1, 22, [lighter(colour, 0.6), darker(colour, 0.45)]), 2);
};

function engraved(icon: string): Setting {
  return (pen, colour, ink) => {
    pen.shape(oval(0, 0, 25, 28), lighter(colour, 0.3), ink);
    emblem(pen, icon, 0, 0, 19, darker(colour, 0.75));
  };
}

/** By a word in the name of its icon. Any other ring has a round stone. */
const SETTINGS: [RegExp, Setting][] = [
  [/diamond|engagement|gem/, cutStone],
  [/skull/, engraved('death-skull')],
  [/globe/, engraved('wireframe-globe')],
  [/signet|power/, engraved('crown')],
  [/^ring$|linked/, (pen, colour) => pen.line('M-3-28Q5 0-3 28', darker(colour, 0.5), 2)],
];

export function band(pen: Pen, { icon = '', colour, prize }: Prized, { x, y, scale = 1, turn }: Place): void {
  const ink = 2 + 2 / scale;
  const setting = SETTINGS.find(([words]) => words.test(icon))?.[1] ?? roundStone;
  const paint = (own: Pen): void =>
    own.at({ scale, turn }, () => {
      own.glow(0, 0, 80, FLAME, prize ? 0.9 : 0.45);
      own.at({ x: -6 }, () => own.fill(HOOP, faint(INK, 0.3)));
      own.shape(HOOP, own.linear(0, -40, 0, 40, FINISH.shiny.tones(colour)), ink);
      own.at({ x: 3 }, () => setting(own, colour, ink));
      own.fill(star(19, -21, 12), WHITE);
      if (prize) own.shape(star(-30, -46, 22) + star(36, 44, 16), WHITE, 2.5);
    });
  stamp(pen, { key: ['band', icon, colour, prize, scale, turn], bounds: around(80 * scale), paint }, x, y);
}
