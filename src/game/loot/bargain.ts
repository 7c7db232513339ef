// A lot on the fence's counter, before hands are shaken: second thoughts, and haggling.
import type { Person } from '../../content/schema/people.ts';
import { PLOYS } from '../../content/schema/shops.ts';
import { draw } from '../core/chance.ts';
import { sackOf, type Thing } from '../core/containers.ts';
import { type Activity, type Turn, tell } from '../core/context.ts';
import { coinsOf } from '../core/ledger.ts';
import { type Offer, type Offerer, SAFE } from '../core/offers.ts';
import { back, begin } from '../core/stack.ts';
import { did } from '../goals/deeds.ts';
import { dayOf } from '../world/clock.ts';
import { staff } from '../world/guests.ts';
import { drawnToday, drawRation } from './rations.ts';
import { isForSale, type Lot, lotOf, priceOf, type Qualm, qualmOver, sell } from './selling.ts';
import { type StackView, stacksIn } from './stacks.ts';

export type Ploy = (typeof PLOYS)[number];

/** Why it is on the counter: to be sold by name or in bulk, or to be haggled over. */
type Purpose = 'named' | 'bulk' | 'haggle';

export interface BargainView {
  kind: 'bargain';
  fence: Person;
  coins: number;
  haggling: boolean;
  things: (StackView & { qualm?: Qualm })[];
  accept?: Lot;
  /** Takes back what there are qualms over. Unless there is haggling to do, the rest is sold at once. */
  keep?: Lot;
  /** Each closes the sale, at one price or the other. Today he is `soft` to one of them. */
  ploys: (Offer & { ploy: Ploy; won: number; lost: number; soft: boolean })[];
  back: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    bargain: { state: { things: number[]; purpose: Purpose }; view: BargainView };
  }
  interface Events {
    haggled: { ploy: Ploy; won: boolean };
  }
}

export function beginBargain(turn: Turn, things: Thing[], purpose: Purpose): void {
  begin(turn, { kind: 'bargain', state: { things: things.map(({ id }) => id), purpose } });
}

/** Sells at once, unless there is something to ask about. */
export function proposeSale(turn: Turn, things: Thing[], bulk: boolean): void {
  if (things.some((thing) => qualmOver(turn, thing, bulk))) beginBargain(turn, things, bulk ? 'bulk' : 'named');
  else sell(turn, things);
}

export function canHaggle(turn: Turn, things: Thing[]): boolean {
  const { least, daily } = turn.content.balance.haggling;
  return priceOf(turn, things) >= least && (drawnToday(turn).get('haggle') ?? 0) < daily;
}

function close(turn: Turn, things: Thing[], coins?: number): void {
  back(turn);
  sell(turn, things, coins);
}

function offerPloys(turn: Turn, things: Thing[], offer: Offerer): BargainView['ploys'] {
  const { haggling } = turn.content.balance;
  const [price, weakness] = [priceOf(turn, things), draw(PLOYS, dayOf(turn.inn.tick))];
  return PLOYS.map((ploy) => {
    const [{ gain, loss, fails: usually }, soft] = [haggling[ploy], ploy === weakness];
    const fails = Math.max(usually - (soft ? haggling.softSpot : 0), 0);
    const [won, lost] = [Math.floor((price * (100 + gain)) / 100), Math.floor((price * (100 - loss)) / 100)];
    const haggle = (): void => {
      const failed = turn.chance.percent(fails);
      drawRation(turn, 'haggle');
      tell(turn, { type: 'haggled', ploy, won: !failed });
      did(turn, 'haggle');
      close(turn, things, failed ? lost : won);
    };
    return { ...offer(`haggle-${ploy}`, haggle, { ...SAFE, fails }), ploy, won, lost, soft };
  });
}

export const bargain: Activity<'bargain'> = {
  present(turn, state, offer) {
    const stacks = stacksIn(turn, sackOf(turn)).flatMap((stack) => {
      const things = isForSale(stack) ? stack.things.filter(({ id }) => state.things.includes(id)) : [];
      const qualm = qualmOver(turn, stack.first, state.purpose !== 'named');
      return things.length > 0 ? [{ things, seen: { ...stack.seen, count: things.length, qualm } }] : [];
    });
    const all = stacks.flatMap(({ things }) => things);
    const rest = stacks.flatMap(({ things, seen }) => (seen.qualm ? [] : things));
    const haggling = state.purpose === 'haggle';
    const keep = (): void => {
      if (haggling) state.things = rest.map(({ id }) => id);
      else close(turn, rest);
    };
    // The price is in the id, so that a lot which has changed since it was shown is not sold unseen.
    const lot = (id: string, things: Thing[], perform: () => void): Lot | undefined =>
      things.length > 0 ? lotOf(turn, things, offer(`${id}-${priceOf(turn, things)}`, perform)) : undefined;
    return {
      kind: 'bargain',
      fence: staff(turn, 'fence'),
      coins: coinsOf(turn, turn.player.id),
      haggling,
      things: stacks.map(({ seen }) => seen),
      accept: lot('accept', all, () => close(turn, all)),
      keep: rest.length < all.length ? lot('keep', rest, keep) : undefined,
      ploys: haggling && canHaggle(turn, all) ? offerPloys(turn, all, offer) : [],
      back: offer('back', () => back(turn)),
    };
  },
};
