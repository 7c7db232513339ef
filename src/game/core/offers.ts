// Legal moves, the risks quoted for them, and the ways in which one is refused.

export const HAZARDS = ['waking', 'watchman', 'fails'] as const;

/** Percentages. These very numbers are rolled, so a move cannot risk more than it says. */
export type Risk = Record<(typeof HAZARDS)[number], number>;

export const SAFE: Risk = { waking: 0, watchman: 0, fails: 0 };

export interface Offer {
  /** Stable while the move stays legal, and free of anything hidden. */
  id: string;
  risk: Risk;
}

export interface Offerer {
  (id: string, perform: () => void, risk?: Risk): Offer;
  /** Set when the view will be thrown away, and just this move is looked for. Others need not be worked out. */
  only?: string;
}

/** For a view that is only looked at. */
export const unplayable: Offerer = (id, _perform, risk = SAFE) => ({ id, risk });

/** A move as a control remembers it. */
export interface Claim extends Offer {
  revision: number;
}

/** Each system adds the reasons for which it refuses a move here, by declaration merging. */
export interface Reasons extends Record<'stale' | 'gone' | 'riskier' | 'busy' | 'purse-full', true> {}
export type Reason = keyof Reasons;

/** Thrown, so that half a move never commits. */
export class Refusal extends Error {
  readonly reason: Reason;

  constructor(reason: Reason) {
    super(`Refused: ${reason}`);
    this.reason = reason;
  }
}
