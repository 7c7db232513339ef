import { candlelight, vignette } from '../../kit/light.ts';
import { darker, EMBER, faint, INK, WALNUT } from '../../kit/palette.ts';
import type { Pen } from '../../kit/pen.ts';
import { around, stamp } from '../../kit/sprites.ts';
import { boards } from '../../kit/surfaces.ts';
import { HEIGHT, STAGE, WIDTH } from '../../layout.ts';
import { panel } from '../../meters/panel.ts';
import type { PileScene, Placed } from '../../scene.ts';
import { tag } from '../../things/tags.ts';
import { thing } from '../../things/thing.ts';
import { basket, knapsack, sack, satchel } from './bags.ts';
import { casket, strongbox, trunk } from './boxes.ts';
import { floor } from './floor.ts';

/** Each paints around the 500 by 380 area that things lie in, with the origin at that area's corner. */
const INSIDES: Record<PileScene['inside'], (pen: Pen) => void> = {
  knapsack,
  trunk,
  basket,
  satchel,
  strongbox,
  casket,
  floor,
  sack,
};

export function pile(pen: Pen, { inside, things, meters }: PileScene): void {
  const width = meters ? STAGE : WIDTH;
  const corner = { x: (width - 500) / 2, y: 50 };
  stamp(pen, {
    key: ['pile', inside, width],
    bounds: [0, 0, width, HEIGHT],
    opaque: true,
    paint: (own) => {
      boards(own, [0, -20, width, HEIGHT + 20], darker(WALNUT, 0.1));
      own.at(corner, () => INSIDES[inside](own));
      if (meters) return;
      own.glow(width, 40, 520, EMBER, 0.25);
      vignette(own, width, HEIGHT, 0.6);
    },
  });
  const laid = moved(things, corner.x, corner.y, 1);
  for (const placed of laid) {
    if (meters) shade(pen, placed);
    thing(pen, placed, placed);
  }
  if (meters) candlelight(pen, meters.candle);
  for (const placed of laid) tag(pen, placed);
  if (meters) panel(pen, meters, true);
}

/** By the rules a thing covers its whole disc, so even one as thin as a spoon leaves all of that in shadow. */
function shade(pen: Pen, { x, y, radius }: Placed): void {
  const paint = (own: Pen): void =>
    own.wash(own.radial(0, 0, radius * 0.75, radius * 1.1, [faint(INK, 0.62), faint(INK, 0.45), faint(INK, 0)]));
  stamp(pen, { key: ['shade', radius], bounds: around(radius * 1.1), paint }, x, y);
}

/** A pile's things in the picture's own pixels. */
export function moved(things: Placed[], left: number, top: number, scale: number): Placed[] {
  const place = ({ x, y }: { x: number; y: number }): { x: number; y: number } => ({
    x: left + x * scale,
    y: top + y * scale,
  });
  return things.map((placed) => ({
    ...placed,
    ...place(placed),
    radius: placed.radius * scale,
    tag: { ...placed.tag, ...place(placed.tag) },
  }));
}
