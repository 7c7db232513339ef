// The common room with nobody in it.

import { backWall, bar, chimney, curtainedWindow, dim, fire, woodpile } from '../../fittings/taproom.ts';
import { write } from '../../kit/lettering.ts';
import { vignette } from '../../kit/light.ts';
import {
  BRASS,
  CREAM,
  darker,
  EMBER,
  FLAME,
  faint,
  GOLD,
  INK,
  mix,
  OAK,
  STONE,
  TEAL,
  WALNUT,
  WINE,
} from '../../kit/palette.ts';
import { box } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { type Bounds, stamp } from '../../kit/sprites.ts';
import { boards, lattice, stones } from '../../kit/surfaces.ts';
import { HEIGHT, WIDTH } from '../../layout.ts';
import type { Corner, Phase } from '../../scene.ts';
import type { Bay } from './seating.ts';

export const FLOOR = 192;

const NAMES: Record<Corner, string> = { bar: 'Bar', hearth: 'Hearth', tables: 'Tables' };

export function room(pen: Pen, bays: Bay[], phase: Phase, blazing: boolean): void {
  const paint = (own: Pen): void => {
    const inEach = (painter: (bay: Bay) => void): void => {
      for (const bay of bays) own.at({ x: bay.middle, y: FLOOR }, () => painter(bay));
    };
    backWall(own, phase, FLOOR);
    boards(own, [0, FLOOR, WIDTH, HEIGHT - FLOOR], darker(OAK, 0.22), 36);
    inEach((bay) => fitOut(own, bay));
    own.shape(box(-5, -5, WIDTH + 10, 25), WALNUT);
    dim(own, phase);
    inEach(({ corner }) => {
      if (corner === 'bar') own.blend('screen', () => own.glow(0, -80, 210, EMBER, 0.35));
      if (corner === 'hearth') fire(own, blazing);
      if (corner === 'tables') curtainedWindow(own, phase);
    });
    vignette(own, WIDTH, HEIGHT, 0.4);
  };
  const key = ['common room', phase, blazing, ...bays.map(({ width }) => width)];
  stamp(pen, { key, bounds: [0, 0, WIDTH, HEIGHT], opaque: true, paint });
}

/** Each corner has a floor of its own, so that there is no doubt where it ends. */
function fitOut(pen: Pen, { corner, width }: Bay): void {
  const floor: Bounds = [-width / 2, 0, width, HEIGHT - FLOOR + 10];
  if (corner === 'bar') {
    pen.shape(box(...floor), STONE, 3, () => stones(pen, floor, mix(STONE, TEAL, 0.25), 42));
    bar(pen, width);
  }
  if (corner !== 'hearth') return;
  const rug = box(4 - width / 2, 18, width - 8, HEIGHT, 14);
  pen.shape(rug, darker(WINE, 0.15), 4, () => pen.line(lattice(floor, 56), faint(GOLD, 0.16), 3));
  pen.line(box(14 - width / 2, 28, width - 28, HEIGHT, 8), darker(GOLD, 0.25), 3);
  chimney(pen);
  pen.at({ x: width / 2 - 10, y: 4 }, () => woodpile(pen));
}

/** A corner's name, which is lit up while the player stands there. */
export function nameboard(pen: Pen, { corner, middle }: Bay, lit: boolean): void {
  const paint = (own: Pen): void => {
    const plate = box(-62, -18, 124, 36, 9);
    own.shadow(plate, 5);
    own.fill(plate, lit ? FLAME : darker(WALNUT, 0.55));
    own.rod(plate, lit ? CREAM : BRASS, 2, 2);
    write(own, NAMES[corner], 0, 0, { size: 30, colour: lit ? INK : CREAM, bare: true });
  };
  stamp(pen, { key: ['nameboard', corner, lit], bounds: [-70, -22, 140, 50], paint }, middle, 22);
}
