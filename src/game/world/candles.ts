// Candles are counted when someone looks, so dusk costs the same however many play.
import type { Turn } from '../core/context.ts';
import { dusksBy, nextDusk } from './clock.ts';

export interface CandlesView {
  count: number;
  /** Absent when the player has as many as they can keep. */
  nextAt?: number;
}

export function candlesOf({ player, inn, content }: Turn): CandlesView {
  const { kept } = content.balance.candles;
  const count = Math.min(Math.max(kept, player.candles), player.candles + dusksBy(inn.tick) - player.candlesAt);
  return { count, nextAt: count < kept ? nextDusk(inn) : undefined };
}

/** Any that a player is given count beyond those that dusk brings. */
export function addCandles(turn: Turn, more: number): void {
  turn.player.candles = candlesOf(turn).count + more;
  turn.player.candlesAt = dusksBy(turn.inn.tick);
}
