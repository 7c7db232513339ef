// The bank, which keeps coins and goods where no search can find them.
import { PURSE_CEILING } from '../../store/schema/core.ts';
import { sackOf, type Thing } from '../core/containers.ts';
import { type Activity, type Turn, tell } from '../core/context.ts';
import { describe, type ItemView, itemOf } from '../core/items.ts';
import { coinsOf, save, savingsOf } from '../core/ledger.ts';
import type { Offer, Offerer } from '../core/offers.ts';
import { back } from '../core/stack.ts';
import { did } from '../goals/deeds.ts';
import { type Errand, offerErrands } from './errands.ts';
import { roomInSack } from './handling.ts';
import { type Paging, type Portion, paged, portions, type Stack, type StackView, stacksIn } from './stacks.ts';
import { deposit, kindsInVault, withdraw } from './vault.ts';

/** Two options for each kind, and a few for coins, fill one menu. */
const PAGE = 10;
const ROUND_SUMS = [10, 100, 1000];

export type Objection = 'hot' | 'story' | 'packed';

export interface BankView {
  kind: 'bank';
  coins: number;
  savings: number;
  /** Round sums, and last the most that can be moved. */
  payIn: Portion[];
  drawOut: Portion[];
  kept: { item: ItemView; count: number; withdraw: Portion[] }[];
  paging: Paging;
  count: number;
  holds: number;
  sackFull: boolean;
  sack: (StackView & { objection?: Objection; deposit?: Portion })[];
  /** It leaves a key that still opens something. */
  depositAll?: Portion;
  errands: Errand[];
  back: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    bank: { state: { page?: number }; view: BankView };
  }
  interface Events {
    /** Negative for what is drawn out. */
    saved: { coins: number };
    deposited: { names: string[] };
    withdrew: { item: ItemView; count: number };
  }
}

function objectionTo({ seen, packed }: Stack): Objection | undefined {
  if (seen.hotUntil !== undefined) return 'hot';
  if (seen.story) return 'story';
  return packed ? 'packed' : undefined;
}

function offerCoins(turn: Turn, way: 'in' | 'out', most: number, offer: Offerer): Portion[] {
  return portions(offer, `coins-${way}`, [...ROUND_SUMS.filter((sum) => sum < most), most], (count) => {
    const coins = way === 'in' ? count : -count;
    save(turn, turn.player.id, coins);
    tell(turn, { type: 'saved', coins });
    if (way === 'in') did(turn, 'bank');
  });
}

function offerDeposit(turn: Turn, id: string, goods: Thing[], room: number, offer: Offerer): Portion | undefined {
  return portions(offer, id, [Math.min(goods.length, room)], (count) => {
    const taken = goods.slice(0, count);
    deposit(turn, taken);
    tell(turn, { type: 'deposited', names: taken.map((thing) => itemOf(turn, thing).name) });
    did(turn, 'bank');
  })[0];
}

function offerWithdrawals(turn: Turn, item: ItemView, most: number, offer: Offerer): Portion[] {
  return portions(offer, `withdraw-${item.id}`, [Math.min(most, 1), most], (count) => {
    withdraw(turn, item.id, count);
    tell(turn, { type: 'withdrew', item, count });
  });
}

export const bank: Activity<'bank'> = {
  present(turn, state, offer) {
    const [coins, savings] = [coinsOf(turn, turn.player.id), savingsOf(turn, turn.player.id)];
    const [kinds, stacks] = [kindsInVault(turn), stacksIn(turn, sackOf(turn))];
    const sackRoom = roomInSack(
      turn,
      stacks.flatMap(({ things }) => things),
    );
    const [shown, paging] = paged(kinds, PAGE, state, offer);
    const [count, { holds }] = [kinds.reduce((sum, kind) => sum + kind.count, 0), turn.content.balance.bank];
    const spare = stacks.flatMap((stack) => (objectionTo(stack) || stack.seen.fits ? [] : stack.things));
    return {
      kind: 'bank',
      coins,
      savings,
      payIn: offerCoins(turn, 'in', Math.min(coins, PURSE_CEILING - savings), offer),
      drawOut: offerCoins(turn, 'out', Math.min(savings, PURSE_CEILING - coins), offer),
      kept: shown.map((kind) => {
        const item = describe(turn, kind);
        return {
          item,
          count: kind.count,
          withdraw: offerWithdrawals(turn, item, Math.min(kind.count, sackRoom), offer),
        };
      }),
      paging,
      count,
      holds,
      sackFull: sackRoom === 0,
      sack: stacks.map((stack) => {
        const objection = objectionTo(stack);
        const goods = objection ? [] : stack.things;
        const id = `deposit-${stack.first.id}`;
        return { ...stack.seen, objection, deposit: offerDeposit(turn, id, goods, holds - count, offer) };
      }),
      depositAll: offerDeposit(turn, 'deposit-all', spare, holds - count, offer),
      errands: offerErrands(turn, 'bank', offer),
      back: offer('back', () => back(turn)),
    };
  },
};
