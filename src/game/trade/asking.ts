// Asking for a trade, coming to it, and calling it off.
import { and, eq, gt, ne } from 'drizzle-orm';
import { param, rowsWhere } from '../../store/queries.ts';
import { type Side, trades } from '../../store/schema/trade.ts';
import { type Turn, tell } from '../core/context.ts';
import { Refusal } from '../core/offers.ts';
import { begin, isBusy } from '../core/stack.ts';
import { allPlayers } from '../core/turn.ts';
import { publish } from '../world/outbox.ts';
import { offerCoins, trimOffers } from './dealing.ts';
import { allTrades, endTrade, isLive, liveTradesOf, partnerOf, saveTrade, type Trade } from './trades.ts';

declare module '../core/offers.ts' {
  interface Reasons
    extends Record<
      'with-self' | 'with-bot' | 'with-stranger' | 'turned-down' | 'pestering' | 'besieged' | 'not-your-trade',
      true
    > {}
}

declare module '../core/context.ts' {
  interface Events {
    'trade-called-off': object;
  }
}

/** How many requests of one player's may come to nothing in an hour, and how many may wait for one player. */
const MOST = { fruitless: 5, waiting: 3 };
const HOUR = 3_600_000;

const selectFruitless = rowsWhere(
  trades,
  and(eq(trades.askerId, param('playerId')), ne(trades.stage, 'done'), gt(trades.endsAt, param('since'))),
);

const emptySide = (): Side => ({ lots: [], coins: 0, confirmed: false });

/** A player has one request out at a time, so a new one withdraws any that is still unanswered. */
function ask(turn: Turn, askedId: string, channelId: string): Trade {
  const askerId = turn.player.id;
  const fruitless = selectFruitless(turn.db, { playerId: askerId, since: turn.now - HOUR });
  const waiting = liveTradesOf(turn, askedId).filter((other) => other.askedId === askedId && other.stage === 'asked');
  if (fruitless.some((old) => old.askedId === askedId && old.stage === 'declined')) throw new Refusal('turned-down');
  if (fruitless.length >= MOST.fruitless) throw new Refusal('pestering');
  if (waiting.length >= MOST.waiting) throw new Refusal('besieged');
  for (const old of fruitless) if (old.stage === 'asked') endTrade(turn, old, 'cancelled');
  const sides: Trade['sides'] = [emptySide(), emptySide()];
  const trade = allTrades.add(turn.db, { askerId, askedId, sides, revision: 0, stage: 'asked', endsAt: turn.now });
  publish(turn, 'trade', channelId, trade.id);
  return trade;
}

function comeTo(turn: Turn, trade: Trade): void {
  if (isBusy(turn)) throw new Refusal('busy');
  turn.stack.length = 0;
  begin(turn, { kind: 'trade', state: { tradeId: trade.id } });
  if (!isLive(trade)) return;
  if (trade.askedId === turn.player.id) trade.stage = 'open';
  if (!trimOffers(turn, trade)) saveTrade(turn, trade);
}

/** Two players have one trade between them, so asking someone who has asked you is how to answer them. */
export function tradeWith(turn: Turn, other: { id: string; bot: boolean }, channelId: string, coins?: number): void {
  const { id } = turn.player;
  if (other.id === id) throw new Refusal('with-self');
  if (other.bot) throw new Refusal('with-bot');
  if (!allPlayers.find(turn.db, other.id)) throw new Refusal('with-stranger');
  const trade =
    liveTradesOf(turn, id).find((each) => partnerOf(each, id) === other.id) ?? ask(turn, other.id, channelId);
  comeTo(turn, trade);
  if (coins !== undefined) offerCoins(turn, trade, coins);
}

function ownTrade(turn: Turn, tradeId: number): Trade {
  const trade = allTrades.find(turn.db, tradeId);
  if (!trade) throw new Refusal('gone');
  if (![trade.askerId, trade.askedId].includes(turn.player.id)) throw new Refusal('not-your-trade');
  return trade;
}

export function openTrade(turn: Turn, tradeId: number): void {
  comeTo(turn, ownTrade(turn, tradeId));
}

/** Even someone who is busy can say no. Whoever is too late is shown how it ended. */
export function callOff(turn: Turn, tradeId: number): void {
  const trade = ownTrade(turn, tradeId);
  if (isLive(trade)) {
    const declining = trade.stage === 'asked' && trade.askedId === turn.player.id;
    endTrade(turn, trade, declining ? 'declined' : 'cancelled');
    tell(turn, { type: 'trade-called-off' });
  } else comeTo(turn, trade);
}
