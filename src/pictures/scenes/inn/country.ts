// The sky, the hills and the road.

import { CREAM, darker, FLAME, faint, INK, MOON, mix, NIGHT, WHITE } from '../../kit/palette.ts';
import { each, oval, star, steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { scatter } from '../../kit/scatter.ts';
import { LOW, WIDTH } from '../../layout.ts';
import type { Phase } from '../../scene.ts';

interface Hour {
  sky: [top: string, middle: string, horizon: string];
  cloud: string;
  land: string;
  road: string;
  /** The wash that turns daylight colours into this hour's. */
  shade: string;
  orb: { x: number; y: number; colour: string };
}

export const HOURS: Record<Phase, Hour> = {
  day: {
    sky: ['#4f94cf', '#9ccbe6', '#f4ecc8'],
    cloud: faint(WHITE, 0.8),
    land: '#5f8a3e',
    road: '#c4a36e',
    shade: faint(FLAME, 0.05),
    orb: { x: 278, y: 42, colour: '#fff3b8' },
  },
  evening: {
    sky: ['#3a2a60', '#c2545a', '#ffc45e'],
    cloud: faint('#ffb083', 0.45),
    land: '#3d3336',
    road: '#8a5c44',
    shade: faint('#4a1630', 0.36),
    orb: { x: 128, y: 190, colour: '#ffe9a0' },
  },
  night: {
    sky: ['#0b0e2a', '#1d2a5c', '#44598f'],
    cloud: faint(MOON, 0.13),
    land: '#141f30',
    road: '#39405c',
    shade: faint('#080b26', 0.5),
    orb: { x: 280, y: 44, colour: '#eef0dc' },
  },
};

export function paintCountry(pen: Pen, phase: Phase): void {
  const { sky, cloud, land, road, orb } = HOURS[phase];
  const any = scatter(5);
  pen.wash(pen.linear(0, 0, 0, 215, sky));
  if (phase === 'night') {
    for (const _ of steps(0, 70)) pen.fill(star(any(0, WIDTH), any(0, 180), any(1.5, 4.5)), faint(CREAM, any(0.4, 1)));
  }
  pen.glow(orb.x, orb.y, 110, orb.colour, 0.5);
  pen.fill(oval(orb.x, orb.y, 25), orb.colour);
  if (phase === 'night')
    pen.fill(
      oval(orb.x - 8, orb.y - 7, 6) + oval(orb.x + 9, orb.y + 6, 4) + oval(orb.x - 4, orb.y + 13, 3),
      faint(NIGHT, 0.13),
    );
  for (const [x, y, scale] of [
    [230, 78, 0.8],
    [-10, 156, 0.9],
    [630, 50, 1],
  ] as const) {
    pen.at({ x, y, scale }, () => pen.fill('M0 0q2-14 22-12q8-22 34-12q22-8 30 10q26-2 30 14Z', cloud));
  }

  pen.fill(`M0 196Q60 176 130 200T300 186T520 180T720 168V${LOW}H0Z`, mix(land, sky[2], 0.45));
  const woods = mix(land, sky[1], 0.15);
  for (const x of [...steps(-4, 84, 17), ...steps(196, 330, 19), 690, 712]) {
    pen.at({ x, y: any(216, 226), scale: any(0.7, 1.15) }, () =>
      pen.fill('M0-54L11-32H6L16-14H9L20 4H-20L-9-14H-16L-6-32H-11Z', darker(woods, 0.2)),
    );
  }
  pen.fill(`M0 220Q120 206 260 224T720 222V${LOW}H0Z`, land);
  const way = 'M128 214C100 232 150 246 300 250L730 254V290H150C40 262 70 228 120 214Z';
  pen.fill(way, road);
  pen.within(way, () => {
    for (const _ of steps(0, 110))
      pen.fill(oval(any(80, WIDTH), any(236, LOW), any(4, 9), any(1.5, 3)), faint(INK, any(0.1, 0.25)));
  });
  pen.rod(`${each(steps(4, 80, 24), (x) => `M${x} ${258 + x / 5}l2-30`)}M-4 238L84 252`, darker(road, 0.45), 4, 2);
}
