// The yard: the inn's back door on one side, the stable on the other, and the country beyond the wall.

import { barrel } from '../../fittings/barrels.ts';
import {
  BRASS,
  CREAM,
  darker,
  EMBER,
  FLAME,
  faint,
  INK,
  LEATHER,
  LINEN,
  lighter,
  mix,
  OAK,
  PLASTER,
  STEEL,
  STONE,
  STRAW,
  WALNUT,
} from '../../kit/palette.ts';
import { arch, box, each, oval, steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { scatter } from '../../kit/scatter.ts';
import { stamp } from '../../kit/sprites.ts';
import { mottle, stones, uprightBoards } from '../../kit/surfaces.ts';
import { LOW, WIDTH } from '../../layout.ts';
import type { Phase } from '../../scene.ts';
import { thing } from '../../things/thing.ts';
import { HOURS, paintCountry } from '../inn/country.ts';

const GROUND = 226;

export function paintYard(pen: Pen, phase: Phase, height = LOW): void {
  // Shifted, so that the sun and the moon clear both the buildings and the speaker.
  pen.at({ x: -84, y: -8 }, () => paintCountry(pen, phase));
  stamp(pen, {
    key: ['yard', phase, height],
    bounds: [0, 0, WIDTH, height],
    passing: true,
    paint: (own) => {
      buildings(own, height);
      own.blend('source-atop', () => own.wash(HOURS[phase].shade));
    },
  });
  if (phase !== 'day') pen.blend('screen', () => pen.glow(122, 92, 170, EMBER, 0.75));
  thing(
    pen,
    { icon: 'old-lantern', colour: phase === 'day' ? STEEL : FLAME, finish: 'matt' },
    { x: 122, y: 92, radius: 27 },
  );
}

function buildings(pen: Pen, height: number): void {
  const coping = box(-5, 176, WIDTH + 10, GROUND - 176);
  pen.shape(coping, STONE, 3.5, () => stones(pen, [0, 176, WIDTH, 52], lighter(STONE, 0.2), 17));
  cobbles(pen, height);
  backDoor(pen);
  stable(pen);
}

function cobbles(pen: Pen, height: number): void {
  const any = scatter(3);
  pen.shape(box(-5, GROUND, WIDTH + 10, height), darker(STRAW, 0.45), 3.5);
  for (let row = 0, y = 236; y < height + row * 2; y += 15 + 3 * row++) {
    for (const x of steps(row * -13, WIDTH + 20, 30 + row * 6)) {
      pen.fill(oval(x + any(-2, 2), y, 12 + row * 3, 5 + row * 1.3), mix(STONE, PLASTER, any(0.1, 0.55)));
    }
  }
}

function backDoor(pen: Pen): void {
  pen.shape(box(-5, -5, 100, 246), PLASTER, 4, () => mottle(pen, [0, 0, 100, 240], faint(INK, 0.07)));
  pen.rod('M90 0V236M0 56H126M90 20L122 54', WALNUT, 9);
  const leaf = arch(-14, 88, 84, 152, 30);
  pen.shape(leaf, OAK, 4, () => uprightBoards(pen, [-14, 88, 84, 152], OAK, 21));
  pen.rod(oval(52, 172, 7), BRASS, 3, 2);
  pen.at({ x: 136, y: 250, scale: 0.85 }, () => barrel(pen));
}

function stable(pen: Pen): void {
  pen.shape(box(574, 70, 160, 170), OAK, 4, () => uprightBoards(pen, [574, 70, 160, 170], darker(OAK, 0.1), 25));
  pen.shape(box(606, 92, 96, 76), darker(WALNUT, 0.7));
  pen.rod(`${box(608, 170, 92, 64)}M608 170l92 64M700 170l-92 64`, WALNUT, 5, 2.5);
  pen.at({ x: 654, y: 146, turn: 10 }, () => horse(pen));
  pen.shape('M548 84L596 18H730V84Z', STRAW, 4, () => {
    for (const y of [26, 46, 64]) {
      pen.line(
        each(steps(552 + (y % 7), 730, 13), (x) => `M${x} ${y}l-6 13`),
        faint(WALNUT, 0.5),
        2,
      );
    }
  });
}

/** Looking out over the half-door. */
function horse(pen: Pen): void {
  const coat = lighter(LEATHER, 0.15);
  pen.shape('M-20-26Q-32-42-24-54Q-10-46-8-34ZM20-26Q32-42 24-54Q10-46 8-34Z', coat, 3);
  pen.shape('M0-38C32-38 26-6 19 14C28 50-28 50-19 14C-26-6-32-38 0-38Z', coat, 3.5, () => {
    pen.fill('M-7-30H7L4 20H-4Z', CREAM);
    pen.shape(oval(0, 34, 26, 19), darker(LINEN, 0.15), 2.5);
  });
  pen.shape('M-13-36Q0-48 13-36Q12-22 2-17L0-25-7-19Z', WALNUT, 2.5);
  pen.fill(
    each([-1, 1], (side) => oval(side * 15, -11, 3, 4.5) + oval(side * 8, 28, 2.5, 4)),
    INK,
  );
}
