// The fence, who turns loot into coins.
import type { Person } from '../../content/schema/people.ts';
import { sackOf, type Thing } from '../core/containers.ts';
import type { Activity } from '../core/context.ts';
import { itemOf } from '../core/items.ts';
import { coinsOf } from '../core/ledger.ts';
import type { Offer } from '../core/offers.ts';
import { back } from '../core/stack.ts';
import { staff } from '../world/guests.ts';
import { beginBargain, canHaggle, proposeSale } from './bargain.ts';
import { type Errand, offerErrands } from './errands.ts';
import { untie } from './opening.ts';
import { isForSale, type Lot, lotOf, qualmOver } from './selling.ts';
import { type Paging, paged, SACK_PAGE, type StackView, stacksIn } from './stacks.ts';

export interface FenceView {
  kind: 'fence';
  fence: Person;
  coins: number;
  things: (StackView & { sell?: Lot; sellAll?: Lot })[];
  paging: Paging;
  untieAll?: Offer;
  /** Neither takes a key that still opens something. `whole` is set if that leaves the sack empty. */
  everything?: Lot & { whole: boolean };
  junk?: Lot;
  haggle?: Offer;
  errands: Errand[];
  back: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    fence: { state: { page?: number }; view: FenceView };
  }
}

export const fence: Activity<'fence'> = {
  present(turn, state, offer) {
    const stacks = stacksIn(turn, sackOf(turn));
    const [shown, paging] = paged(stacks, SACK_PAGE, state, offer);
    const bundles = stacks.filter(({ seen }) => seen.item.opens).flatMap(({ things }) => things);
    const spare = stacks.filter((stack) => isForSale(stack) && !stack.seen.fits).flatMap(({ things }) => things);
    const junk = spare.filter(
      (thing) => itemOf(turn, thing).value <= turn.content.balance.sack.junkValue && !qualmOver(turn, thing, true),
    );
    const lot = (id: string, things: Thing[], bulk: boolean): Lot | undefined =>
      things.length > 0
        ? lotOf(
            turn,
            things,
            offer(id, () => proposeSale(turn, things, bulk)),
          )
        : undefined;
    const everything = lot('sell-all', spare, true);
    const untieAll = (): void => {
      for (const bundle of bundles) untie(turn, bundle);
    };
    const learning = turn.player.prologue === 'robbed';
    return {
      kind: 'fence',
      fence: staff(turn, 'fence'),
      coins: coinsOf(turn, turn.player.id),
      things: shown.map((stack) => {
        const [{ id }, things] = [stack.first, isForSale(stack) ? stack.things : []];
        const sellAll = things.length > 1 ? lot(`sell-kind-${id}`, things, false) : undefined;
        return { ...stack.seen, sell: lot(`sell-${id}`, things.slice(-1), false), sellAll };
      }),
      paging,
      untieAll: bundles.length > 0 ? offer('untie', untieAll) : undefined,
      everything: everything && { ...everything, whole: stacks.every(({ first }) => spare.includes(first)) },
      junk: junk.length < spare.length ? lot('sell-junk', junk, true) : undefined,
      haggle:
        !learning && canHaggle(turn, spare) ? offer('haggle', () => beginBargain(turn, spare, 'haggle')) : undefined,
      errands: learning ? [] : offerErrands(turn, 'fence', offer),
      back: offer('back', () => back(turn)),
    };
  },
};
