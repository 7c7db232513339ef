// A trade as anyone may see it, and as an activity for the two who are making it.
import type { Lot } from '../../store/schema/trade.ts';
import { allThings } from '../core/containers.ts';
import type { Activity, Turn, World } from '../core/context.ts';
import { describe, type ItemView } from '../core/items.ts';
import type { Offer, Offerer } from '../core/offers.ts';
import { back } from '../core/stack.ts';
import { isHot } from '../loot/provenance.ts';
import { type Post, postOn } from '../world/outbox.ts';
import { callOff } from './asking.ts';
import { confirm, offerCoins, offerThing, takeBack } from './dealing.ts';
import { type Means, meansOf } from './means.ts';
import { allTrades, isLive, sideOf, type Trade } from './trades.ts';

export interface SideView {
  playerId: string;
  /** What is tied up in a bundle stays unknown. */
  lots: { item: ItemView; inside: ItemView[]; hot: boolean }[];
  coins: number;
  confirmed: boolean;
}

export interface TermsView extends Pick<Trade, 'id' | 'stage' | 'endsAt'> {
  /** The asker's, then the other's. */
  sides: [SideView, SideView];
}

export interface Moves extends Pick<Means, 'kept' | 'barredUntil'> {
  things: { item: ItemView; offered: boolean; toggle: Offer }[];
  /** What their offer of coins can be changed to. */
  sums: { coins: number; all: boolean; choose: Offer }[];
  confirm?: Offer;
  callOff: Offer;
}

export interface TradeView {
  kind: 'trade';
  terms: TermsView;
  you: string;
  /** What has become of its public message. */
  board?: Post['status'];
  /** Absent once it is over. */
  moves?: Moves;
  back: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    trade: { state: { tradeId: number }; view: TradeView };
  }
}

const STEPS = [1, 5, 10, 25, 100, 1000];

export function viewTerms(world: World, trade: Trade): TermsView {
  const viewLot = (lot: Lot): SideView['lots'][number] => {
    const item = describe(world, lot);
    const inside = item.opens ? [] : lot.inside;
    const hot = [lot, ...inside]
      .flatMap(({ id }) => allThings.find(world.db, id) ?? [])
      .some((thing) => isHot(world, thing));
    return { item, hot, inside: inside.map((thing) => describe(world, thing)) };
  };
  const viewSide = (playerId: string, { lots, coins, confirmed }: Trade['sides'][number]): SideView => ({
    playerId,
    coins,
    confirmed,
    lots: lots.map(viewLot),
  });
  const { id, stage, endsAt, askerId, askedId, sides } = trade;
  return { id, stage, endsAt, sides: [viewSide(askerId, sides[0]), viewSide(askedId, sides[1])] };
}

/** The move names the revision that it agrees to. Any such move is heard, so that a late one is told why it fails. */
function offerConfirming(turn: Turn, trade: Trade, offer: Offerer): Offer {
  const revision = Number(/^confirm-(\d+)$/.exec(offer.only ?? '')?.[1] ?? trade.revision);
  return offer(`confirm-${revision}`, () => confirm(turn, trade, revision));
}

function offerMoves(turn: Turn, trade: Trade, offer: Offerer): Moves {
  const [mine, { things, coins: most, kept, barredUntil }] = [sideOf(trade, turn.player.id), meansOf(turn)];
  const spare = things.filter((thing) => !mine.lots.some(({ id }) => id === thing.id));
  const sums = new Set([...STEPS.map((step) => mine.coins + step), most, 0]).values();
  const agreeable = !mine.confirmed && trade.sides.some(({ lots, coins }) => lots.length + coins > 0);
  return {
    kept,
    barredUntil,
    things: [
      ...spare.map((thing) => ({
        item: describe(turn, thing),
        offered: false,
        toggle: offer(`offer-${thing.id}`, () => offerThing(turn, trade, thing)),
      })),
      ...mine.lots.map((lot) => ({
        item: describe(turn, lot),
        offered: true,
        toggle: offer(`keep-${lot.id}`, () => takeBack(turn, trade, lot.id)),
      })),
    ],
    sums: [...sums.filter((coins) => coins <= most && coins !== mine.coins)].map((coins) => ({
      coins,
      all: coins === most,
      choose: offer(`coins-${coins}`, () => offerCoins(turn, trade, coins)),
    })),
    confirm: agreeable ? offerConfirming(turn, trade, offer) : undefined,
    callOff: offer('call-off', () => callOff(turn, trade.id)),
  };
}

/** It binds nobody: either of them can walk off and come back, for as long as the trade lasts. */
export const table: Activity<'trade'> = {
  present(turn, { tradeId }, offer) {
    const trade = allTrades.get(turn.db, tradeId);
    return {
      kind: 'trade',
      terms: viewTerms(turn, trade),
      you: turn.player.id,
      board: postOn(turn, 'trade', tradeId)?.status,
      moves: isLive(trade) ? offerMoves(turn, trade, offer) : undefined,
      back: offer('back', () => back(turn)),
    };
  },
};
