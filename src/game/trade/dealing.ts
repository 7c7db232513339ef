// Changing an offer, confirming it, and the exchange itself.
import { PURSE_CEILING } from '../../store/schema/core.ts';
import type { Side } from '../../store/schema/trade.ts';
import { allThings, sackOf, type Thing } from '../core/containers.ts';
import { type Turn, tell } from '../core/context.ts';
import { coinsOf, pay, transfer } from '../core/ledger.ts';
import { Refusal } from '../core/offers.ts';
import { isBusy } from '../core/stack.ts';
import { openTurn, saveTurn } from '../core/turn.ts';
import { did } from '../goals/deeds.ts';
import { roomInSack, roomTaken } from '../loot/handling.ts';
import { lotOf, meansOf, trim } from './means.ts';
import { endTrade, partnerOf, revise, saveTrade, sideOf, type Trade } from './trades.ts';

declare module '../core/offers.ts' {
  interface Reasons
    extends Record<
      'terms-changed' | 'beyond-means' | 'partner-busy' | 'own-sack-full' | 'their-sack-full' | 'their-purse-full',
      true
    > {}
}

declare module '../core/context.ts' {
  interface Events {
    'offer-shrank': object;
  }
}

export function offerCoins(turn: Turn, trade: Trade, coins: number): void {
  if (!Number.isSafeInteger(coins) || coins < 0) throw new Refusal('bad-quantity');
  if (coins > meansOf(turn).coins) throw new Refusal('beyond-means');
  sideOf(trade, turn.player.id).coins = coins;
  revise(turn, trade);
}

export function offerThing(turn: Turn, trade: Trade, thing: Thing): void {
  sideOf(trade, turn.player.id).lots.push(lotOf(turn, thing));
  revise(turn, trade);
}

export function takeBack(turn: Turn, trade: Trade, thingId: number): void {
  const side = sideOf(trade, turn.player.id);
  side.lots = side.lots.filter(({ id }) => id !== thingId);
  revise(turn, trade);
}

function openPartner(turn: Turn, trade: Trade): Turn {
  return openTurn(turn, partnerOf(trade, turn.player.id));
}

/** Brings both offers down to what their owners still have. Says whether that changed the terms. */
export function trimOffers(turn: Turn, trade: Trade): boolean {
  const shrank = [turn, openPartner(turn, trade)].map((each) => trim(each, sideOf(trade, each.player.id)));
  if (!shrank.includes(true)) return false;
  revise(turn, trade);
  tell(turn, { type: 'offer-shrank' });
  return true;
}

function overflow(turn: Turn, gives: Side, gets: Side): 'sack' | 'purse' | undefined {
  if (roomTaken(turn, gets.lots) - roomTaken(turn, gives.lots) > roomInSack(turn)) return 'sack';
  return coinsOf(turn, turn.player.id) + gets.coins - gives.coins > PURSE_CEILING ? 'purse' : undefined;
}

function receive(turn: Turn, gives: Side, gets: Side): void {
  for (const { id } of gets.lots) transfer(turn, allThings.get(turn.db, id), sackOf(turn), 'trade');
  pay(turn, turn.player.id, gets.coins - gives.coins, 'trade');
  did(turn, 'trade');
}

/** The second confirmation of the same terms makes the exchange. */
export function confirm(turn: Turn, trade: Trade, revision: number): void {
  if (revision !== trade.revision) throw new Refusal('terms-changed');
  if (trimOffers(turn, trade)) return;
  const partner = openPartner(turn, trade);
  const [mine, theirs] = [sideOf(trade, turn.player.id), sideOf(trade, partner.player.id)];
  const [ownFull, theirFull] = [overflow(turn, mine, theirs), overflow(partner, theirs, mine)];
  if (ownFull) throw new Refusal(ownFull === 'sack' ? 'own-sack-full' : 'purse-full');
  if (theirFull) throw new Refusal(`their-${theirFull}-full`);
  mine.confirmed = true;
  if (!theirs.confirmed) {
    saveTrade(turn, trade);
    return;
  }
  // A sack must not fill up or empty itself in the middle of an outing or a fight.
  if (isBusy(partner)) throw new Refusal('partner-busy');
  receive(turn, mine, theirs);
  receive(partner, theirs, mine);
  endTrade(turn, trade, 'done');
  saveTurn(partner);
}
