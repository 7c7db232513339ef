// The inn from the road, under the sky of the hour.

import { write } from '../../kit/lettering.ts';
import { vignette } from '../../kit/light.ts';
import { CREAM, FLAME } from '../../kit/palette.ts';
import type { Pen } from '../../kit/pen.ts';
import { stamp } from '../../kit/sprites.ts';
import { LOW, WIDTH } from '../../layout.ts';
import type { InnScene, Phase } from '../../scene.ts';
import { HOURS, paintCountry } from './country.ts';
import { BEDROOMS, paintHouse, paintLights, paintWindow } from './house.ts';

export function inn(pen: Pen, { phase, rooms }: InnScene): void {
  stamp(pen, { key: ['inn', phase], bounds: [0, 0, WIDTH, LOW], opaque: true, paint: (own) => paintInn(own, phase) });
  for (const [i, { x, y, turn }] of BEDROOMS.entries()) {
    const taken = rooms[i] ?? false;
    const paint = (own: Pen): void => own.at({ turn }, () => paintWindow(own, taken, phase));
    stamp(pen, { key: ['window', taken, phase, turn], bounds: [-40, -40, 80, 80], paint }, x, y);
  }
}

function paintInn(pen: Pen, phase: Phase): void {
  paintCountry(pen, phase);
  const { shade } = HOURS[phase];
  // The house is painted in daylight colours on a layer of its own, so that the hour can tint it alone.
  stamp(pen, {
    key: ['house', phase],
    bounds: [0, 0, WIDTH, LOW],
    passing: true,
    paint: (own) => {
      paintHouse(own);
      own.blend('source-atop', () => own.wash(shade));
    },
  });
  paintLights(pen, phase);
  vignette(pen, WIDTH, LOW, phase === 'day' ? 0.2 : 0.4);
  pen.at({ x: 24, y: 34, turn: -5 }, () => {
    write(pen, 'The', 2, 0, { size: 27, colour: CREAM, align: 'left' });
    write(pen, 'Crooked', 0, 38, { size: 52, colour: FLAME, align: 'left' });
    write(pen, 'Candle', 14, 86, { size: 52, colour: FLAME, align: 'left' });
  });
}
