// The sleeper's hands: easing off a ring, and swapping what is gripped in a fist.

import type { MoveCost } from '../../content/schema/balance.ts';
import { WEIGHTS } from '../../content/schema/things.ts';
import { contentsOf, sackOf, type Thing } from '../core/containers.ts';
import { tell } from '../core/context.ts';
import { describe, type ItemView, itemOf } from '../core/items.ts';
import { transfer } from '../core/ledger.ts';
import type { Offer } from '../core/offers.ts';
import { canLeave, sackHasRoom } from '../loot/handling.ts';
import { spotsOf } from '../world/guests.ts';
import { type BedView, type Find, viewBed } from './bedside.ts';
import type { Move, Visit } from './prowl.ts';
import { effortFor, pocket } from './taking.ts';

export interface RingView extends Find {
  at: 'ring';
  /** From 0 to 1, at which it is over the knuckle. */
  eased: number;
  left?: Move;
  right?: Move;
  pull?: Move;
  back: Offer;
}

export interface FistView extends Find {
  at: 'fist';
  bed: BedView;
  /** What the sack has to offer, the best match first. `off` is how many steps its weight differs by. */
  swaps: { item: ItemView; off: number; swap: Move }[];
  prise?: Move;
  back: Offer;
}

/** The last step serves for all beyond it. */
function step(costs: MoveCost[], index: number): MoveCost {
  return costs[Math.min(index, costs.length - 1)] as MoveCost;
}

/** A true twist says, by how it gives, which way the next must go. A false one loses a twist of ground. */
function twist({ turn, guest }: Visit, way: 'left' | 'right'): void {
  const { ring } = guest.bed;
  if (ring.twists[ring.made] !== way) {
    ring.made = Math.max(ring.made - 1, 0);
    // Whatever ground was lost, the way on is the other way, as the bite says.
    ring.twists[ring.made] = way === 'left' ? 'right' : 'left';
    tell(turn, { type: 'twisted', way, feel: 'bites' });
    return;
  }
  const next = ring.twists[++ring.made];
  tell(turn, { type: 'twisted', way, feel: next === undefined ? 'free' : next === way ? 'runs-on' : 'catches' });
}

function takeFromHand(visit: Visit, thing: Thing, loud: boolean, gave?: string): void {
  pocket(visit, thing, loud, gave);
  visit.thief.focus = 'room';
}

export function presentRing(visit: Visit): RingView {
  const { turn, guest } = visit;
  const { moves } = turn.content.balance;
  const thing = contentsOf(turn, spotsOf(turn, guest).finger)[0] as Thing;
  const { twists, made } = guest.bed.ring;
  const [left, right] = (['left', 'right'] as const).map((way) =>
    made < twists.length ? visit.touch(`twist-${way}`, moves.twist, () => twist(visit, way)) : undefined,
  );
  const effort = effortFor(thing, step(moves.pull, twists.length - made));
  const pull = sackHasRoom(turn) ? visit.touch('pull', effort, (loud) => takeFromHand(visit, thing, loud)) : undefined;
  const find = { item: describe(turn, thing), prize: thing.odds > 0 };
  return { at: 'ring', ...find, eased: made / twists.length, left, right, pull, back: visit.look('back', 'room') };
}

export function grippedBy({ turn, guest }: Visit): Thing {
  return contentsOf(turn, spotsOf(turn, guest).fist)[0] as Thing;
}

export function presentFist(visit: Visit): FistView {
  const { turn, guest } = visit;
  const costs = turn.content.balance.moves.swap;
  const { fist } = spotsOf(turn, guest);
  const held = grippedBy(visit);
  const heft = (thing: Thing): number => WEIGHTS.indexOf(itemOf(turn, thing).weight);
  const swaps = contentsOf(turn, sackOf(turn)).flatMap((decoy) => {
    if (!canLeave(turn, decoy, guest)) return [];
    const [item, off] = [describe(turn, decoy), Math.abs(heft(decoy) - heft(held))];
    const swap = visit.touch(`swap-${decoy.id}`, effortFor(held, step(costs, off)), (loud) => {
      takeFromHand(visit, held, loud, item.name);
      transfer(turn, decoy, fist, 'left');
      visit.thief.repaid.push(guest.id);
    });
    return swap ? [{ item, off, swap }] : [];
  });
  swaps.sort((a, b) => a.off - b.off || a.item.value - b.item.value);
  const effort = effortFor(held, step(costs, Infinity));
  const prise = sackHasRoom(turn) ? visit.touch('prise', effort, (loud) => takeFromHand(visit, held, loud)) : undefined;
  const find = { item: describe(turn, held), prize: held.odds > 0 };
  return { at: 'fist', ...find, bed: viewBed(visit), swaps, prise, back: visit.look('back', 'room') };
}
