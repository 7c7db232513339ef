import { write } from '../../kit/lettering.ts';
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
  NIGHT,
  OAK,
  STONE,
  WALNUT,
} from '../../kit/palette.ts';
import { arch, box, oval } from '../../kit/paths.ts';
import type { Pen } from '../../kit/pen.ts';
import { stamp } from '../../kit/sprites.ts';
import { stud, uprightBoards } from '../../kit/surfaces.ts';
import { portrait, snore } from '../../people/portrait.ts';
import type { LandingScene } from '../../scene.ts';
import { seal } from '../../things/tags.ts';

type Door = LandingScene['doors'][number];

/** Both sizes share one drawing. `face` and `plate` are heights above the sill. */
const SIZES = {
  wing: { width: 132, height: 216, face: 128, radius: 48, plate: 216, letters: 28, snore: 0.8 },
  shared: { width: 54, height: 112, face: 60, radius: 25, plate: 112, letters: 23, snore: 0.42 },
};
type Size = (typeof SIZES)['wing'];

/** A door whose sill is centred on `x`, `y`. An empty room shows a window, which is the colour of the `sky`. */
export function door(pen: Pen, { label, wing, state, face, secret }: Door, x: number, y: number, sky: string): void {
  const size = SIZES[wing ? 'wing' : 'shared'];
  const { width, height, radius } = size;
  const paint = (own: Pen): void => {
    paintDoor(own, size, state, sky);
    plate(own, size, label, state === 'asleep');
  };
  stamp(
    pen,
    { key: ['door', wing, state, label, sky], bounds: [-width / 2 - 16, -height - 24, width + 32, height + 28], paint },
    x,
    y,
  );
  if (face && state === 'asleep') {
    portrait(pen, face, 'asleep', x, y - size.face, radius);
    snore(
      pen,
      { mood: 'asleep', breath: wing ? 'deep' : 'light' },
      x + radius * 0.8,
      y - size.face - radius * 0.6,
      size.snore,
    );
  }
  if (secret) seal(pen, wing ? 19 : 12, x - radius * 0.8, y - size.face + radius);
}

function paintDoor(pen: Pen, { width, height }: Size, state: Door['state'], sky: string): void {
  const [half, unit] = [width / 2, width / 132];
  const jamb = 3 + 7 * unit;
  const opening = arch(-half, -height, width, height, half * 0.8);
  pen.shape(arch(-half - jamb, -height - jamb, width + 2 * jamb, height + jamb, half * 0.8 + jamb), STONE, 3);
  if (state === 'empty') {
    pen.shape(opening, NIGHT, 3, () => {
      pen.glow(half * 0.3, -height * 0.58, width * 0.7, DUSK, 1);
      pen.at({ x: half * 0.3, y: -height * 0.6, scale: unit }, () => {
        pen.fill(arch(-20, -30, 40, 62), faint(sky, 0.6));
        pen.line('M0-30V32M-20 2H20', NIGHT, 4);
      });
      pen.fill(`M${-half} 0L0 ${-height * 0.16}H${half}V0Z`, faint(sky, 0.14));
      pen.shape(`M${-half} 0l${width * 0.3} ${-height * 0.08}V${-height}H${-half}Z`, darker(WALNUT, 0.15), 3);
    });
    return;
  }
  pen.shape(opening, OAK, 3, () => {
    uprightBoards(
      pen,
      [-half, -height, width, height],
      state === 'asleep' ? OAK : darker(WALNUT, 0.1),
      Math.round(13 + 14 * unit),
    );
    for (const y of [-height * 0.78, -height * 0.16]) {
      pen.at({ x: -half, y, scale: unit }, () => pen.shape('M0-6H64l8-7 16 13-16 13-8-7H0Z', darker(IRON, 0.35), 3));
    }
    pen.hollow(opening, 10 * unit, 0.1);
  });
  if (state === 'asleep') {
    pen.rod(oval(half * 0.62, -height * 0.24, 9 * unit), BRASS, 1 + 3 * unit, 2);
    stud(pen, half * 0.62, -height * 0.24 - 9 * unit, 4 * unit, BRASS);
    return;
  }
  pen.within(opening, () => pen.glow(0, height * 0.08, width * 0.75, EMBER, 0.9));
  pen.line(`M${3 - half} -3H${half - 3}`, FLAME, 2 + 3 * unit);
  pen.at({ y: -height * 0.5, scale: 0.2 + 0.8 * unit }, () => notNow(pen));
}

/** A card on a nail. The light under the door says that someone is up, and this says to come back later. */
function notNow(pen: Pen): void {
  pen.rod('M-20-28L0-52 20-28', CREAM, 2, 1.5);
  stud(pen, 0, -52, 4, BRASS);
  pen.at({ turn: -5 }, () => {
    pen.shape(box(-29, -32, 58, 70, 8), darker(CREAM, 0.15), 4);
    pen.shape('M-14-19Q-14-4-3 3Q-14 10-14 25H14Q14 10 3 3Q14-4 14-19Z', CREAM, 3.5, () =>
      pen.fill('M-14-8H14L0 5ZM-16 26L0 13 16 26Z', EMBER),
    );
    pen.line('M-18-20H18M-18 26H18', INK, 5);
  });
}

function plate(pen: Pen, { width, plate: height, letters }: Size, label: string, bright: boolean): void {
  const across = Math.min(width + 8, 14 + letters * 0.62 * Math.max(1.2, [...label].length));
  pen.shape(box(-across / 2, -height - 16, across, letters + 8, 8), bright ? CREAM : darker(CREAM, 0.35), 3);
  write(pen, label, 0, -height - 12 + letters / 2, { size: letters, colour: INK, bare: true, most: across - 8 });
}
