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
import { IMPROVEMENTS } from './improvements.ts';

export function inn(pen: Pen, { phase, rooms, improvements }: InnScene): void {
  stamp(pen, { key: ['inn', phase], bounds: [0, 0, WIDTH, LOW], opaque: true, paint: (own) => paintInn(own, phase) });
  for (const [i, { x, y, turn }] of BEDROOMS.entries()) {
    const taken = rooms[i] ?? false;
    const paint = (own: Pen): void => own.at({ turn }, () => paintWindow(own, taken, phase));
    stamp(pen, { key: ['window', taken, phase, turn], bounds: [-40, -40, 80, 80], paint }, x, y);
  }
  for (const [i, { before, after, shines }] of IMPROVEMENTS.entries()) {
    const made = i < improvements;
    const part = made ? after : before;
    if (!part) continue;
    const paint = (own: Pen): void => (shines ? part(own) : shaded(own, phase, part));
    stamp(pen, { key: ['improvement', i, made, phase], bounds: [0, 0, WIDTH, LOW], paint });
  }
}

/** What is painted in daylight colours on a layer of its own can be tinted by the hour alone. */
function shaded(pen: Pen, phase: Phase, paint: (pen: Pen) => void): void {
  paint(pen);
  pen.blend('source-atop', () => pen.wash(HOURS[phase].shade));
}

function paintInn(pen: Pen, phase: Phase): void {
  paintCountry(pen, phase);
  stamp(pen, {
    key: ['house', phase],
    bounds: [0, 0, WIDTH, LOW],
    passing: true,
    paint: (own) => shaded(own, phase, paintHouse),
  });
  paintLights(pen, phase);
  vignette(pen, WIDTH, LOW, phase === 'day' ? 0.2 : 0.4);
  pen.at({ x: 24, y: 34, turn: -5 }, () => {
    write(pen, 'The', 2, 0, { size: 27, colour: CREAM, align: 'left' });
    write(pen, 'Crooked', 0, 38, { size: 52, colour: FLAME, align: 'left' });
    write(pen, 'Candle', 14, 86, { size: 52, colour: FLAME, align: 'left' });
  });
}
