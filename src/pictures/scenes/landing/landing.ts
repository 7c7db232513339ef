// The landing from the stairs: the shared bedrooms along the gallery, and the doors to the wings below it.

import { candlelight, vignette } from '../../kit/light.ts';
import { CREAM, darker, EMBER, faint, GOLD, INK, MOON, NIGHT, OAK, PLASTER, WALNUT, WINE } from '../../kit/palette.ts';
import { box, star, steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { stamp } from '../../kit/sprites.ts';
import { boards, mottle, uprightBoards } from '../../kit/surfaces.ts';
import { HEIGHT, STAGE, WIDTH } from '../../layout.ts';
import { panel } from '../../meters/panel.ts';
import type { LandingScene, Phase } from '../../scene.ts';
import { door } from './door.ts';

const GALLERY = 152;
const FLOOR = 428;

const AIR: Record<Phase, { wall: string; light: string }> = {
  day: { wall: PLASTER, light: CREAM },
  evening: { wall: '#b9814f', light: EMBER },
  night: { wall: '#565a7c', light: MOON },
};

export function landing(pen: Pen, { phase, doors, meters }: LandingScene): void {
  const width = meters ? STAGE : WIDTH;
  stamp(pen, {
    key: ['landing', phase, width],
    bounds: [0, 0, width, HEIGHT],
    opaque: true,
    paint: (own) => paintHall(own, phase, width),
  });
  for (const wing of [false, true]) {
    const row = doors.filter((one) => one.wing === wing);
    const pitch = wing ? width / 3.1 : (width - 16) / 8;
    for (const [i, one] of row.entries())
      door(pen, one, width / 2 + (i - (row.length - 1) / 2) * pitch, wing ? FLOOR : GALLERY, AIR[phase].light);
  }
  if (!meters) return;
  candlelight(pen, meters.candle);
  panel(pen, meters, false);
}

function paintHall(pen: Pen, phase: Phase, width: number): void {
  const { wall, light } = AIR[phase];
  pen.wash(wall);
  mottle(pen, [0, 0, width, FLOOR], faint(INK, 0.045));
  pen.rect(0, 0, width, GALLERY, faint(NIGHT, 0.35));
  pen.glow(width / 2, 290, width * 0.6, light, 0.3);
  uprightBoards(pen, [0, 344, width, FLOOR - 344], WALNUT, 30);
  pen.shape(box(-5, 336, width + 10, 10), darker(OAK, 0.2), 3);
  for (const side of [-0.5, 0.5]) {
    const x = width / 2 + (side * width) / 3.1;
    pen.rod(`M${x} 232l-44-54M${x} 232l44-54`, WALNUT, 11);
    pen.shape(box(x - 9, 170, 18, FLOOR - 170), WALNUT, 3.5);
  }
  pen.rect(
    0,
    GALLERY + 26,
    width,
    26,
    pen.linear(0, GALLERY + 26, 0, GALLERY + 52, [faint(NIGHT, 0.55), faint(NIGHT, 0)]),
  );
  for (const [y, depth] of [
    [-4, 16],
    [GALLERY, 26],
  ] as const) {
    const beam = box(-5, y, width + 10, depth);
    pen.shape(beam, OAK, 4, () => boards(pen, [0, y, width, depth], darker(OAK, 0.2), depth));
  }
  boards(pen, [0, FLOOR, width, HEIGHT - FLOOR], darker(OAK, 0.25), 26);
  pen.shape(box(-5, FLOOR + 16, width + 10, 50), darker(WINE, 0.15), 3);
  pen.rect(0, FLOOR + 22, width, 2, darker(GOLD, 0.2));
  for (const x of steps(20, width, 40)) pen.fill(star(x, FLOOR + 39, 10), darker(GOLD, 0.3));
  vignette(pen, width, HEIGHT, 0.45);
}
