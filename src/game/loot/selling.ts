// What the fence pays, what he should ask about first, and the sale itself.
import type { Thing } from '../core/containers.ts';
import { type Turn, tell } from '../core/context.ts';
import { itemOf } from '../core/items.ts';
import { destroy, pay } from '../core/ledger.ts';
import type { Offer } from '../core/offers.ts';
import { did } from '../goals/deeds.ts';
import { isHot } from './provenance.ts';
import type { Stack } from './stacks.ts';

declare module '../core/context.ts' {
  interface Events {
    sold: { names: string[]; coins: number };
  }
}

export type Lot = Offer & { count: number; coins: number };

/** A bundle is not for sale, nor a packed bag, or what is inside would go for the price of the wrapping. */
export function isForSale({ seen, packed }: Stack): boolean {
  return !seen.story && !seen.item.opens && !packed;
}

export function priceOf(turn: Turn, things: Thing[]): number {
  const share = (thing: Thing): number => (isHot(turn, thing) ? turn.content.balance.fence.hotPercent : 100);
  return things.reduce((sum, thing) => sum + Math.floor((itemOf(turn, thing).value * share(thing)) / 100), 0);
}

export function lotOf(turn: Turn, things: Thing[], offer: Offer): Lot {
  return { ...offer, count: things.length, coins: priceOf(turn, things) };
}

export type Qualm = 'hot' | 'precious' | 'gear' | 'dish' | 'usable' | 'ingredient';

/** Why its owner might regret the sale. That it has a use matters only where it could be overlooked, in a `bulk` one. */
export function qualmOver(turn: Turn, thing: Thing, bulk: boolean): Qualm | undefined {
  const { value, gear, bag, dish, use } = itemOf(turn, thing);
  if (thing.origin === 'practice') return undefined;
  if (isHot(turn, thing)) return 'hot';
  if (value >= turn.content.balance.fence.precious) return 'precious';
  if (!bulk) return undefined;
  if (gear || bag) return 'gear';
  if (dish) return 'dish';
  if (use) return 'usable';
  return turn.content.recipes.values().some(({ needs }) => Object.hasOwn(needs, thing.item)) ? 'ingredient' : undefined;
}

/** What was merely bought does nothing for the inn's name, or its debt. */
export function sell(turn: Turn, things: Thing[], coins = priceOf(turn, things)): void {
  const won = things.filter((thing) => thing.origin !== 'bought');
  turn.inn.renown += Math.floor((coins * priceOf(turn, won)) / Math.max(priceOf(turn, things), 1));
  for (const thing of things) destroy(turn, thing, 'sale');
  pay(turn, turn.player.id, coins, 'sale');
  tell(turn, { type: 'sold', names: things.map((thing) => itemOf(turn, thing).name), coins });
  did(turn, 'sell', undefined, coins);
}
