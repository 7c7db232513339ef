// Candles are counted when someone looks, so dusk costs the same however many play.
import type { Turn } from '../core/context.ts';
import { dusksBy, nextTick, startOf } from './clock.ts';

export interface CandlesView {
  count: number;
  /** Absent when the player has as many as they can keep. */
  nextAt?: number;
}

export function candlesOf({ player, inn, content }: Turn): CandlesView {
  const { kept } = content.balance.candles;
  const count = Math.min(kept, player.candles + dusksBy(inn.tick) - player.candlesAt);
  return { count, nextAt: count < kept ? startOf(inn, nextTick(inn.tick, 'evening')) : undefined };
}

export function lightCandle(turn: Turn): void {
  turn.player.candles = candlesOf(turn).count - 1;
  turn.player.candlesAt = dusksBy(turn.inn.tick);
}
