import type { Face } from '../../content/schema/people.ts';
import { vignette } from '../kit/light.ts';
import {
  BRASS,
  CREAM,
  DUSK,
  darker,
  EMBER,
  FLAME,
  faint,
  INK,
  IRON,
  lighter,
  MOON,
  NIGHT,
  OAK,
  STEEL,
  STONE,
  WALNUT,
  WHITE,
} from '../kit/palette.ts';
import { arch, box, oval, polar, steps } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';
import { stamp } from '../kit/sprites.ts';
import { stones, stud, uprightBoards } from '../kit/surfaces.ts';
import { HEIGHT, STAGE } from '../layout.ts';
import { panel } from '../meters/panel.ts';
import { dressed, garment, hangingArm } from '../people/body.ts';
import { fist } from '../people/hand.ts';
import { faceKey, paintHead } from '../people/head.ts';
import type { WatchmanScene } from '../scene.ts';

const LANTERN = { x: 484, y: 286 };

/** The watchman brings his own light, so the thief's candle makes no difference here. */
export function watchman(pen: Pen, { face, meters }: WatchmanScene): void {
  stamp(pen, {
    key: ['watchman', faceKey(face)],
    bounds: [0, 0, STAGE, HEIGHT],
    opaque: true,
    paint: (own) => {
      doorway(own);
      if (!own.plain) own.at(LANTERN, () => rays(own));
      own.at({ x: 256, y: 252, scale: 1.15 }, () => figure(own, face));
      vignette(own, STAGE, HEIGHT, 0.8);
      own.at(LANTERN, () => lantern(own));
      own.at({ x: LANTERN.x - 10, y: LANTERN.y - 112, turn: 220, scale: 1.15 }, () => fist(own, face.skin));
    },
  });
  panel(pen, meters, false);
}

function doorway(pen: Pen): void {
  stones(pen, [0, 0, STAGE, HEIGHT], darker(STONE, 0.3), 48);
  const opening = arch(104, 26, 320, 470, 120);
  pen.rod(opening, WALNUT, 36, 4);
  pen.shape(opening, pen.linear(0, 26, 0, 480, [DUSK, lighter(DUSK, 0.2)]), 5, () => {
    pen.glow(240, 170, 230, MOON, 0.75);
    pen.hollow(opening, 20);
  });
  const leaf = 'M104 130L14 70V500H104Z';
  pen.shape(leaf, OAK, 5, () => {
    uprightBoards(pen, [14, 60, 90, 440], darker(OAK, 0.2), 30);
    pen.rod('M104 250L30 232', darker(IRON, 0.3), 12);
  });
}

function figure(pen: Pen, face: Face): void {
  pen.rod('M-122 220V-150', OAK, 9, 3.5);
  const steel = pen.linear(-170, 0, -100, 0, [CREAM, STEEL, IRON]);
  pen.shape(
    'M-122-214L-112-170-117-158-94-146-117-136V-118H-127V-130Q-148-130-158-112Q-178-148-158-182Q-148-162-127-160L-132-170Z',
    steel,
    3.5,
  );
  dressed(pen, face, 'coat');
  hangingArm(pen, face, 'left');
  pen.rod('M-80 34L92 190', darker(WALNUT, 0.1), 18);
  stud(pen, -42, 68, 15, BRASS);
  garment(pen, 'M78 28C94 26 106 22 118 14L152-56 190-34C178 4 164 44 146 60C128 76 104 90 84 98', face.clothes);
  pen.at({ x: 172, y: -46, turn: 30 }, () => pen.shape(box(-26, -10, 52, 20, 4), darker(face.clothes, 0.3), 3.5));
  pen.at({ x: -120, y: 130, turn: 90 }, () => fist(pen, face.skin));
  paintHead(pen, face, 'angry');
}

function rays(pen: Pen): void {
  const fading = pen.radial(0, 0, 30, 380, [faint(FLAME, 0.5), faint(FLAME, 0)]);
  pen.glow(0, 0, 300, EMBER, 0.7);
  for (const angle of steps(8, 368, 36)) pen.fill(`M0 0L${polar(600, angle)} ${polar(600, angle + 15)}Z`, fading);
}

function lantern(pen: Pen): void {
  pen.blend('screen', () => pen.glow(0, 0, 170, EMBER, 0.5));
  const iron = darker(IRON, 0.55);
  pen.rod(oval(0, -86, 15, 25), iron, 4);
  pen.shape('M-40-36H40L32 48H-32Z', pen.radial(0, 8, 6, 60, [WHITE, FLAME, EMBER]), 5);
  pen.shape(box(-7, 22, 14, 26), CREAM, 2);
  pen.fill('M0 20C-16 14-8-6 1-18C12-4 14 16 0 20Z', EMBER);
  pen.fill('M0 19C-7 15-4 5 0-2C6 6 6 16 0 19Z', WHITE);
  pen.line('M-22-36L-18 48M22-36L18 48', INK, 4);
  pen.shape('M-48-34L-14-64H14L48-34Z', iron, 4);
  pen.shape(box(-40, 46, 80, 13, 4), iron, 4);
  pen.line('M-32-41L-11-58', faint(NIGHT, 0.5), 3);
}
