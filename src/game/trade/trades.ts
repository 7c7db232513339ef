// A trade's record: whose it is, how it changes, and how it ends.

import { and, asc, eq, inArray, or, sql } from 'drizzle-orm';
import { param, records, rowsWhere } from '../../store/queries.ts';
import { type Side, trades } from '../../store/schema/trade.ts';
import type { World } from '../core/context.ts';
import { remind } from '../core/deadlines.ts';
import { CALENDAR_DAY } from '../world/clock.ts';
import { touch } from '../world/outbox.ts';

export type Trade = typeof trades.$inferSelect;

const LIVE: Trade['stage'][] = ['asked', 'open'];
const KEPT = CALENDAR_DAY;

export const allTrades = records(trades);
const playerId = param('playerId');
const selectLive = rowsWhere(
  trades,
  and(or(eq(trades.askerId, playerId), eq(trades.askedId, playerId)), inArray(trades.stage, LIVE)),
  asc(trades.id),
);

export function isLive(trade: Trade): boolean {
  return LIVE.includes(trade.stage);
}

/** The oldest first. */
export function liveTradesOf(world: World, playerId: string): Trade[] {
  return selectLive(world.db, { playerId });
}

export function partnerOf({ askerId, askedId }: Trade, playerId: string): string {
  return playerId === askerId ? askedId : askerId;
}

export function sideOf({ askerId, sides }: Trade, playerId: string): Side {
  return sides[playerId === askerId ? 0 : 1];
}

/** Anything done to a live trade gives it longer. */
export function saveTrade(world: World, trade: Trade): void {
  trade.endsAt = world.now + (isLive(trade) ? world.content.balance.clock.lapseMinutes * 60_000 : 0);
  if (isLive(trade)) remind(world, 'trade', `${trade.id}`, trade.endsAt);
  allTrades.save(world.db, trade);
  touch(world, 'trade', trade.id);
}

/** Saves a change of terms, which nobody has yet agreed to. */
export function revise(world: World, trade: Trade): void {
  trade.revision += 1;
  for (const side of trade.sides) side.confirmed = false;
  saveTrade(world, trade);
}

export function endTrade(world: World, trade: Trade, stage: Trade['stage']): void {
  saveTrade(world, Object.assign(trade, { stage }));
}

export function lapseIfForgotten(world: World, key: string): void {
  const trade = allTrades.find(world.db, Number(key));
  if (!trade || !isLive(trade)) return;
  if (trade.endsAt > world.now) remind(world, 'trade', key, trade.endsAt);
  else endTrade(world, trade, 'lapsed');
}

export function forgetOldTrades({ db, now }: World): void {
  db.run(sql`delete from trades where ends_at < ${now - KEPT}`);
  db.run(sql`delete from outbox where subject = 'trade' and key not in (select id from trades)`);
}
