// A floor as someone standing on it sees it.

import type { Cell, Chart } from '../../content/chart.ts';
import { distance } from '../../content/chart.ts';
import type { Thing } from '../core/containers.ts';
import type { Turn, World } from '../core/context.ts';
import { describeLying, type ItemView } from '../core/items.ts';
import type { Offer } from '../core/offers.ts';
import { bare } from './cells.ts';
import { lyingOn } from './ground.ts';
import { unfoundStars } from './stars.ts';

export interface FloorView {
  chart: Chart;
  night: boolean;
  at: Cell;
  /** Those within sight. */
  stars: Cell[];
  things: (Cell & { item: ItemView; raised: boolean })[];
}

/** How a route differs from plain walking. */
export interface Going {
  wet: boolean;
  ledge: boolean;
}

/** Somewhere to go. `quietly` is there if a slower way makes less noise. */
export interface Stop<Go extends Offer = Offer> extends Cell {
  sort: 'place' | 'star' | 'thing' | 'chest';
  name: string;
  go?: Go & Going;
  quietly?: Go & Going;
}

export function viewThings(world: World, things: Thing[], raised: boolean): FloorView['things'] {
  return things.map((thing) => ({ ...bare(thing), item: describeLying(world, thing), raised }));
}

export function viewFloor(turn: Turn, chart: Chart, at: Cell, night: boolean): FloorView {
  const stars = unfoundStars(turn, chart).filter((star) => distance(star, at) <= turn.content.balance.walking.sight);
  const things = viewThings(turn, lyingOn(turn, chart.id), false);
  return { chart, night: night || chart.dark, at, stars: stars.map(bare), things };
}
