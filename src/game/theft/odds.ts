// What a move would cost and risk. Pure sums: the dice are rolled elsewhere, with exactly these numbers.

import type { Balance, MoveCost } from '../../content/schema/balance.ts';
import type { Cost, Range } from '../../content/schema/basics.ts';
import type { Phase } from '../core/context.ts';
import { type Risk, SAFE } from '../core/offers.ts';
import { clamp } from '../core/sums.ts';
import type { About } from '../world/secrets.ts';

export interface Effort extends MoveCost {
  /** Above 0 for taking a prize. */
  odds?: number;
  /** It is done on or about the sleeper's person. */
  intimate?: boolean;
  /** For a walk: the chance that the guard sees it. */
  seen?: number;
}

export interface Situation {
  phase: Phase;
  noise: number;
  dogStirred: boolean;
  /** The chance that the guard hears a noise made here, and whether a lookout is keeping watch. */
  heard: number;
  watched: boolean;
  sleeper?: { sleep: number; deepFor: number; extraNoise: number; drunk: boolean; soothed: boolean; known: About[] };
}

export interface Quote extends MoveCost {
  /** What the sleep that is rolled from `sleep` is multiplied by. */
  factor: number;
  risk: Risk;
}

export function plus<T extends Cost>(cost: T, more: Partial<Cost>): T {
  const add = (a: Range, b: Range = [0, 0]): Range => [Math.max(a[0] + b[0], 0), Math.max(a[1] + b[1], 0)];
  return { ...cost, sleep: add(cost.sleep, more.sleep), noise: add(cost.noise, more.noise) };
}

/** The percentage of a range's values that are `limit` or more. */
function reaching([least, most]: Range, limit: number): number {
  const values = most - least + 1;
  return (100 * clamp(most - limit + 1, 0, values)) / values;
}

/** The chance of either of two mishaps, in whole percentages, rounded against the thief. */
function either(a: number, b: number): number {
  return Math.ceil(Number((100 - ((100 - Math.min(a, 100)) * (100 - Math.min(b, 100))) / 100).toFixed(6)));
}

export function lightFactor({ sleep, secrets }: Balance, known: About[]): number {
  return known.includes('sleep') ? secrets.lightFactor : sleep.lightFactor;
}

export function quote(
  balance: Balance,
  { phase, noise: level, dogStirred, heard, watched, sleeper }: Situation,
  effort: Effort,
): Quote {
  const noisy = effort.noise[1] > 0;
  const extra = noisy ? (sleeper?.extraNoise ?? 0) : 0;
  const ease = effort.intimate && sleeper?.known.includes('person') ? balance.secrets.ease : 0;
  const { beats, sleep: felt, noise, odds: prize } = plus(effort, { sleep: [-ease, -ease], noise: [extra, extra] });
  const sleep: Range = sleeper?.soothed ? [felt[0] >> 1, (felt[1] + 1) >> 1] : felt;
  const { dog, watchman: limit, odds, oddsPerPoint } = balance.noise;
  const prowling = dogStirred ? odds[phase] + oddsPerPoint * Math.max(level - dog, 0) : 0;
  const met = either(effort.seen ?? 0, noisy ? prowling + heard : 0) / (watched ? 2 : 1);
  const watchman = either(noisy ? reaching(noise, limit - level) : 0, met);
  if (!sleeper) return { beats, sleep: [0, 0], noise, factor: 1, risk: { ...SAFE, watchman } };

  const light = sleeper.deepFor < beats;
  const factor = light ? lightFactor(balance, sleeper.known) : 1;
  const halvings = Number(sleeper.known.includes('prize')) + Number(sleeper.drunk) + Number(sleeper.soothed);
  const unease = Math.max(balance.sleep.full - sleeper.sleep, 0);
  const prizeOdds = prize ? ((prize + unease) * (light ? 2 : 1)) / 2 ** halvings : 0;
  const waking = either(reaching(sleep, Math.ceil(sleeper.sleep / factor)), prizeOdds);
  return { beats, sleep, noise, factor, risk: { ...SAFE, waking, watchman } };
}
