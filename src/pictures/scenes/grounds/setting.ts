// What lies behind each pursuit, and the player in front of it.
import { darker, faint, INK, lighter, MOON, STONE } from '../../kit/palette.ts';
import { arch, each, oval, steps } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { scatter } from '../../kit/scatter.ts';
import { stamp } from '../../kit/sprites.ts';
import { LOW, WIDTH } from '../../layout.ts';
import { cloakOf, type Glance, paintThief } from '../../people/thief.ts';
import type { Setting } from '../../scene.ts';
import { HOURS, paintCountry } from '../inn/country.ts';
import { backdrop } from '../talk/places.ts';

export function paintSetting(pen: Pen, { scenery, phase }: Setting): void {
  if (scenery === 'cellar') backdrop(pen, 'cellar', phase);
  else paintCountry(pen, phase);
  if (scenery === 'graves') paintGraves(pen, phase);
}

function paintGraves(pen: Pen, phase: Setting['phase']): void {
  const any = scatter(9);
  const { land, shade } = HOURS[phase];
  const dark = darker(land, 0.55);
  pen.fill('M560 220V132L600 104V70L622 8L644 70V118H690L720 140V220Z', dark);
  pen.line(
    'M70 220Q84 150 66 96M76 160Q40 140 22 100M72 128Q110 112 124 66M104 104L140 100M66 96L44 60M66 96L80 50',
    dark,
    8,
  );
  pen.shape(`M-5 214Q200 196 380 210T725 206V${LOW + 5}H-5Z`, land, 3);
  for (const [i, x] of steps(28, WIDTH, 83).entries()) {
    const outline = i % 3 === 1 ? 'M-7 0V-38H-21V-52H-7V-68H7V-52H21V-38H7V0Z' : arch(-21, -58, 42, 58);
    pen.at({ x, y: any(216, 236), turn: any(-11, 11), scale: any(0.85, 1.15) }, () =>
      pen.shape(outline, lighter(STONE, any(0.15, 0.4)), 3, () => {
        pen.line(i % 3 === 1 ? 'M-3-8V-30' : 'M-10-36h20M-10-27h20M-10-18h12', faint(INK, 0.45), 2.5);
        pen.wash(shade);
      }),
    );
  }
  for (const y of [232, 250, 266])
    pen.fill(
      each(steps(any(-60, 0), WIDTH + 90, 190), (x) => oval(x, y + any(-6, 6), 110, 13)),
      faint(MOON, 0.12),
    );
}

/** Head and shoulders, from the neck at `x`, `y`, looking right. */
export function you(pen: Pen, glance: Glance, x: number, y: number): void {
  const paint = (own: Pen): void =>
    own.at({ scale: 0.46 }, () => {
      own.shape('M-50-6Q-92 20-96 110H92Q88 20 56-6Z', darker(cloakOf(), 0.2), 8);
      paintThief(own, cloakOf(), glance, 8);
    });
  stamp(pen, { key: ['rambler', glance], bounds: [-56, -80, 108, 136], paint }, x, y);
}
