// A hired hand's mind. The situation weighs each state, their profile multiplies the weights, and the heaviest wins.
import type { Hand, HandState } from '../../content/schema/raids.ts';

export type Profile = Pick<Hand, 'aggressiveness' | 'fear' | 'greed' | 'loyalty'>;

export interface Situation {
  /** Their employer is somewhere else. */
  apart: boolean;
  /** The worth of the best thing that they could go after. */
  loot: number;
  /** There is someone within reach to hit. */
  cornered: boolean;
  /** Those in sight, each counted by how alarming they are: a foe at hand or the dog is 1. */
  foes: number;
  /** From 0 to 1. */
  wounds: number;
}

export const CALM: Situation = { apart: false, loot: 0, cornered: false, foes: 0, wounds: 0 };

function weigh(situation: Situation, profile: Profile): Record<HandState, number> {
  const { apart, loot, cornered, foes, wounds } = situation;
  const dread = foes > 0 ? foes + 2 * wounds : 0;
  return {
    follow: 15 + (apart ? 10 : 0),
    fight: cornered ? 8 * (1 - wounds / 2) * profile.aggressiveness : 0,
    collect: loot > 0 ? Math.min(3 + loot / 3, 12) * profile.greed : 0,
    flee: 6 * dread ** 2 * profile.fear * (1 - profile.loyalty / 10),
  };
}

export function stateFor(situation: Situation, profile: Profile): HandState {
  const weights = Object.entries(weigh(situation, profile)) as [HandState, number][];
  return weights.reduce((heaviest, each) => (each[1] > heaviest[1] ? each : heaviest))[0];
}

/** How many times over they count a gain against the risk of going for it: from a half to about three. */
export function nerveOf({ aggressiveness, fear, greed }: Profile): number {
  return 2 ** ((greed + aggressiveness / 2 - fear) / 10);
}
