// The outing itself, which is little more than the noise that has been made on it.
import type { Balance } from '../../content/schema/balance.ts';
import { records } from '../../store/queries.ts';
import { outings } from '../../store/schema/theft.ts';

export type Outing = typeof outings.$inferSelect;
export const allOutings = records(outings);

export interface NoiseView {
  level: number;
  dog: number;
  watchman: number;
  dogStirred: boolean;
}

/** `excess` is noise that counts for one thief alone. */
export function viewNoise({ noise: { dog, watchman } }: Balance, { noise, dogStirred }: Outing, excess = 0): NoiseView {
  return { level: noise + excess, dog, watchman, dogStirred: dogStirred || noise + excess >= dog };
}
