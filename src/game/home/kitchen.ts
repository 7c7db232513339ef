// Home: where a player is when they are doing nothing else.
import { contentsOf, sackOf } from '../core/containers.ts';
import type { Activity } from '../core/context.ts';
import { worthOf } from '../core/items.ts';
import { coinsOf } from '../core/ledger.ts';
import type { Offer } from '../core/offers.ts';
import { goTo } from '../core/stack.ts';
import { carried } from '../loot/handling.ts';
import { type BoardView, viewBoard } from '../world/board.ts';
import { type CandlesView, candlesOf } from '../world/candles.ts';
import { type Secret, secretsOf } from '../world/secrets.ts';

const DESTINATIONS = ['landing', 'fence', 'sack'] as const;
export type Destination = (typeof DESTINATIONS)[number];

export interface KitchenView {
  kind: 'kitchen';
  inn: BoardView;
  candles: CandlesView;
  coins: number;
  sack: { count: number; holds: number; worth: number };
  secrets: Secret[];
  places: Record<Destination, Offer>;
  /** The place most worth going to now. */
  next: Destination;
}

declare module '../core/context.ts' {
  interface Activities {
    kitchen: { state: null; view: KitchenView };
  }
}

export const kitchen: Activity<'kitchen'> = {
  present(turn, _state, offer) {
    const { holds, junkValue } = turn.content.balance.sack;
    const things = contentsOf(turn, sackOf(turn));
    // A little junk is worth keeping, to swap for what a sleeper grips.
    const toSell =
      things.length > holds / 2 ||
      things
        .map((thing) => carried(turn, thing))
        .some(({ item, fits }) => item.opens || (item.value > junkValue && !fits));
    const places = DESTINATIONS.map((place) => [place, offer(place, () => goTo(turn, place))]);
    return {
      kind: 'kitchen',
      inn: viewBoard(turn),
      candles: candlesOf(turn),
      coins: coinsOf(turn, turn.player.id),
      sack: { count: things.length, holds, worth: worthOf(turn, things) },
      secrets: secretsOf(turn),
      places: Object.fromEntries(places),
      next: toSell ? 'fence' : 'landing',
    };
  },
};
