// What the foe is about to do, shown behind them in a shape and a colour, and beside them in a sign and a word.
import type { Intent } from '../../../content/schema/raids.ts';
import { plaque } from '../../fittings/plaque.ts';
import { write } from '../../kit/lettering.ts';
import {
  CREAM,
  DUSK,
  darker,
  EMBER,
  FLAME,
  faint,
  GREEN,
  lighter,
  MOON,
  RED,
  STEEL,
  WHITE,
} from '../../kit/palette.ts';
import { burst, each, polar, steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { stamp } from '../../kit/sprites.ts';
import { stud } from '../../kit/surfaces.ts';
import { HEIGHT } from '../../layout.ts';
import { emblem } from '../../things/icons.ts';

export type Stance = Intent | 'ready' | 'out';

/** The foe's chest. */
export const CENTRE = { x: 360, y: 250 };

const AURAS: Record<Stance, (pen: Pen) => void> = {
  ready: (pen) => pen.glow(0, 0, 250, EMBER, 0.7),
  jab: (pen) => {
    const fading = pen.radial(0, 0, 120, 260, [FLAME, faint(FLAME, 0)]);
    pen.glow(0, 0, 260, EMBER, 0.9);
    pen.fill(
      each(steps(4, 364, 18), (angle) => `M0 0L${polar(270, angle)} ${polar(270, angle + 6)}Z`),
      fading,
    );
  },
  swing: (pen) => {
    pen.glow(0, 0, 260, RED, 0.9);
    pen.shape(burst(14, 240, 160, 205, 160), pen.radial(0, 0, 70, 230, [FLAME, EMBER, RED]), 5);
  },
  brace: (pen) => {
    const shield = 'M0-190Q80-150 190-156C200 20 150 160 0 226C-150 160-200 20-190-156Q-80-150 0-190Z';
    pen.glow(0, 0, 260, MOON, 0.7);
    pen.fill(shield, pen.radial(0, -20, 60, 240, [lighter(MOON, 0.3), lighter(DUSK, 0.2)]));
    pen.rod(shield, STEEL, 16, 4);
    for (const side of [-1, 1])
      for (const [x, y] of [
        [188, -154],
        [184, -30],
        [142, 104],
      ] as const)
        stud(pen, side * x, y, 5, WHITE);
  },
  out: (pen) => pen.glow(0, 60, 200, MOON, 0.5),
};

export function aura(pen: Pen, stance: Stance): void {
  stamp(
    pen,
    { key: ['stance', stance], bounds: [-260, -CENTRE.y, 520, HEIGHT], paint: AURAS[stance] },
    CENTRE.x,
    CENTRE.y,
  );
}

const WARNINGS = {
  jab: { word: 'Jab', icon: 'punch', ground: darker(EMBER, 0.35) },
  swing: { word: 'Swing!', icon: 'punch-blast', ground: darker(RED, 0.2) },
  brace: { word: 'Braced', icon: 'checked-shield', ground: lighter(DUSK, 0.08) },
  out: { word: 'Out cold', icon: 'knockout', ground: darker(GREEN, 0.55) },
};

export function warning(pen: Pen, stance: Stance): void {
  if (stance === 'ready') return;
  const { word, icon, ground } = WARNINGS[stance];
  const paint = (own: Pen): void =>
    own.at({ turn: 4 }, () => {
      plaque(own, [-62, -58, 124, 116], ground);
      emblem(own, icon, 0, -17, 33, CREAM);
      write(own, word, 0, 37, { size: 32, colour: WHITE, most: 110 });
    });
  stamp(pen, { key: ['warning', stance], bounds: [-72, -68, 144, 136], paint }, 642, 76);
}
