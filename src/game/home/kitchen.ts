// Home: where a player is when they are doing nothing else.

import { DESTINATIONS } from '../../content/schema/goals.ts';
import { contentsOf, sackOf } from '../core/containers.ts';
import type { Activity } from '../core/context.ts';
import { worthOf } from '../core/items.ts';
import { coinsOf } from '../core/ledger.ts';
import type { Offer } from '../core/offers.ts';
import { goTo } from '../core/stack.ts';
import { momentsLeft, shiftOf } from '../evening/shift.ts';
import { type Destination, type StoryView, viewStory } from '../goals/story.ts';
import { carried, roomTaken } from '../loot/handling.ts';
import { accusationOf, faceAccuser } from '../morning/losses.ts';
import { type SuspicionView, viewSuspicion } from '../morning/suspicion.ts';
import { type InnView, viewInn } from '../world/board.ts';
import { type CandlesView, candlesOf } from '../world/candles.ts';
import { phaseOf } from '../world/clock.ts';
import { type Secret, secretsOf } from '../world/secrets.ts';

export interface KitchenView {
  kind: 'kitchen';
  inn: InnView;
  candles: CandlesView;
  coins: number;
  sack: { count: number; holds: number; worth: number };
  moments: number;
  suspicion: SuspicionView;
  secrets: Secret[];
  accusation?: { name: string; item: string; face: Offer };
  story: StoryView;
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
    const count = roomTaken(turn, things);
    // A little junk is worth keeping, to swap for what a sleeper grips.
    const stolen = things.filter(({ takenFrom }) => takenFrom !== null).map((thing) => carried(turn, thing));
    const toSell =
      stolen.length > holds / 2 || stolen.some(({ item, fits }) => item.opens || (item.value > junkValue && !fits));
    const places = DESTINATIONS.map((place) => [place, offer(place, () => goTo(turn, place))]);
    const [candles, moments, loss] = [candlesOf(turn), momentsLeft(turn), accusationOf(turn)];
    // An evening's work comes before the night's, and is all there is to do without a candle.
    const toWork =
      moments > 0 && (candles.count === 0 || (phaseOf(turn.inn.tick) === 'evening' && !shiftOf(turn).moments));
    return {
      kind: 'kitchen',
      inn: viewInn(turn),
      candles,
      moments,
      suspicion: viewSuspicion(turn),
      coins: coinsOf(turn, turn.player.id),
      sack: { count, holds, worth: worthOf(turn, things) },
      secrets: secretsOf(turn),
      accusation: loss && {
        name: loss.accuser.name,
        item: loss.accuser.loss.item,
        face: offer(`face-${loss.id}`, () => faceAccuser(turn, loss)),
      },
      story: viewStory(turn, offer),
      places: Object.fromEntries(places),
      next: toSell ? 'fence' : toWork ? 'common-room' : 'landing',
    };
  },
};
