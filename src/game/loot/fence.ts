// The fence, who turns loot into coins.
import type { Person } from '../../content/schema/people.ts';
import { contentsOf, sackOf, type Thing } from '../core/containers.ts';
import { type Activity, type Turn, tell } from '../core/context.ts';
import { itemOf, worthOf } from '../core/items.ts';
import { coinsOf, destroy, pay } from '../core/ledger.ts';
import type { Offer } from '../core/offers.ts';
import { back } from '../core/stack.ts';
import { staff } from '../world/guests.ts';
import { type Carried, carried, untie } from './handling.ts';

export type Lot = Offer & { count: number; coins: number };

export interface FenceView {
  kind: 'fence';
  fence: Person;
  coins: number;
  /** A bundle is not for sale, or what is inside would go for the price of the wrapping. */
  things: (Carried & { sell?: Offer })[];
  untieAll?: Offer;
  /** Neither takes a key that still opens something. */
  everything?: Lot;
  junk?: Lot;
  back: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    fence: { state: object; view: FenceView };
  }
  interface Events {
    sold: { names: string[]; coins: number };
  }
}

function sell(turn: Turn, things: Thing[]): void {
  const coins = worthOf(turn, things);
  for (const thing of things) destroy(turn, thing, 'sale');
  pay(turn, turn.player.id, coins, 'sale');
  turn.inn.renown += coins;
  tell(turn, { type: 'sold', names: things.map((thing) => itemOf(turn, thing).name), coins });
}

export const fence: Activity<'fence'> = {
  present(turn, _state, offer) {
    const stock = contentsOf(turn, sackOf(turn)).map((thing) => ({ thing, ...carried(turn, thing) }));
    const bundles = stock.filter(({ item }) => item.opens).map(({ thing }) => thing);
    const spare = stock.filter(({ item, fits }) => !item.opens && !fits).map(({ thing }) => thing);
    const junk = spare.filter((thing) => itemOf(turn, thing).value <= turn.content.balance.sack.junkValue);
    const lot = (id: string, things: Thing[]): Lot | undefined =>
      things.length > 0
        ? { ...offer(id, () => sell(turn, things)), count: things.length, coins: worthOf(turn, things) }
        : undefined;
    const untieAll = (): void => {
      for (const bundle of bundles) untie(turn, bundle);
    };
    return {
      kind: 'fence',
      fence: staff(turn, 'fence'),
      coins: coinsOf(turn, turn.player.id),
      things: stock.map(({ thing, ...seen }) => ({
        ...seen,
        sell: seen.item.opens ? undefined : offer(`sell-${thing.id}`, () => sell(turn, [thing])),
      })),
      untieAll: bundles.length > 0 ? offer('untie', untieAll) : undefined,
      everything: lot('sell-all', spare),
      junk: junk.length < spare.length ? lot('sell-junk', junk) : undefined,
      back: offer('back', () => back(turn)),
    };
  },
};
