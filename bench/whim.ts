// Random play that stays long enough to get somewhere.
import { tuned } from '../simulation/table.ts';
import { Chance, seedState } from '../src/game/core/chance.ts';

/** Left to chance alone, a player would leave everything as soon as they began it. */
export const LEAVING = /^(kitchen|back|landing|leave|done|page|sack|fence)$/;

/** Enough of everything that random play never runs dry. */
export const PLENTY = tuned({ candles: { kept: 1000 }, chores: { moments: 60 } });

export class Whim {
  readonly chance: Chance;

  constructor(seed: number) {
    this.chance = new Chance({ random: seedState(seed) });
  }

  pick<T>(options: readonly T[], idOf: (option: T) => string): T {
    const staying = options.filter((option) => !LEAVING.test(idOf(option)));
    return this.chance.pick(staying.length > 0 && this.chance.percent(80) ? staying : options);
  }
}
