// A collector's tray: a velvet compartment for each thing, filled or not.

import { caption } from '../kit/lettering.ts';
import { vignette } from '../kit/light.ts';
import { BRASS, darker, FLAME, mix, WALNUT, WINE } from '../kit/palette.ts';
import { box } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';
import { around, stamp } from '../kit/sprites.ts';
import { boards } from '../kit/surfaces.ts';
import { HEIGHT, WIDTH } from '../layout.ts';
import type { CollectionScene } from '../scene.ts';
import { gleams } from '../things/finishes.ts';
import { thing, twinkle } from '../things/thing.ts';

const RIM = 18;
/** The columns and rows of each size of tray, with the radius of what fits in it. */
const TRAYS = [
  [4, 3, 58],
  [6, 4, 42],
  [9, 6, 28],
  [12, 8, 20],
] as const;

export function collection(pen: Pen, { slots }: CollectionScene): void {
  const [columns, rows, radius] = TRAYS.find(([across, down]) => across * down >= slots.length) ?? TRAYS[3];
  const [width, height] = [(WIDTH - 2 * RIM) / columns, (HEIGHT - 2 * RIM) / rows];
  const middleOf = (i: number): { x: number; y: number } => ({
    x: Math.round(RIM + ((i % columns) + 0.5) * width),
    y: Math.round(RIM + (Math.floor(i / columns) + 0.5) * height),
  });
  const paint = (own: Pen): void => {
    boards(own, [0, 0, WIDTH, HEIGHT], WALNUT);
    for (const i of slots.keys()) {
      const { x, y } = middleOf(i);
      const compartment = box(x - width / 2 + 4, y - height / 2 + 4, width - 8, height - 8, 8);
      own.shape(compartment, own.radial(x, y, 0, width * 0.7, [darker(WINE, 0.25), darker(WINE, 0.65)]), 3);
      own.hollow(compartment, radius / 3);
      own.line(compartment, darker(BRASS, 0.25), 2);
    }
    vignette(own, WIDTH, HEIGHT, 0.4);
  };
  stamp(pen, { key: ['collection', slots.length], bounds: [0, 0, WIDTH, HEIGHT], opaque: true, paint });
  for (const [i, look] of slots.slice(0, columns * rows).entries()) {
    const { x, y } = middleOf(i);
    if (!look) {
      caption(pen, '?', x, y, { size: radius, colour: mix(WINE, BRASS, 0.35), bare: true });
      continue;
    }
    stamp(
      pen,
      {
        key: ['cushion', radius],
        bounds: around(radius * 1.3),
        paint: (own) => own.glow(0, 0, radius * 1.3, FLAME, 0.75),
      },
      x,
      y,
    );
    thing(pen, look, { x, y, radius });
    if (gleams(look)) twinkle(pen, radius, x, y);
  }
}
