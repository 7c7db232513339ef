// The stored stack of what a player is doing. Going somewhere, going back and lapsing are written once, here.
import type { Activity, Frame, Kind, StateOf, Turn, View } from './context.ts';
import { type Offerer, Refusal } from './offers.ts';

/** The activities that need nothing to begin with, and so can be gone to. */
export type Place = { [K in Kind]: Record<string, never> extends StateOf<K> ? K : never }[Kind];

export function activityOf<K extends Kind>(turn: Turn, frame: Frame<K>): Activity<K> {
  return turn.rules.activities[frame.kind];
}

export function present(
  turn: Turn,
  offer: Offerer,
  frame: Frame = turn.stack.at(-1) ?? turn.rules.resting(turn),
): View {
  return activityOf(turn, frame).present(turn, frame.state, offer);
}

export function isBusy(turn: Turn): boolean {
  return turn.stack.some((frame) => activityOf(turn, frame).binding);
}

/** Begins an activity on top of the present one, to which `back` returns. */
export function begin(turn: Turn, frame: Frame): void {
  turn.stack.push(frame);
  activityOf(turn, frame).arrive?.(turn);
}

export function back(turn: Turn): void {
  turn.stack.pop();
}

export function stopTalking(turn: Turn): void {
  if (turn.stack.at(-1)?.kind === 'dialog') back(turn);
}

/** For an effect that leads somewhere: it ends the conversation that it is part of, if it is part of one. */
export function divert(turn: Turn, frame: Frame): void {
  stopTalking(turn);
  begin(turn, frame);
}

/** Swaps the present activity for the one that follows from it. */
export function proceed(turn: Turn, frame: Frame): void {
  back(turn);
  begin(turn, frame);
}

/** Leaves whatever is open for somewhere else. */
export function goTo(turn: Turn, place: Place): void {
  if (isBusy(turn)) throw new Refusal('busy');
  turn.stack.length = 0;
  begin(turn, { kind: place, state: {} });
}

/** Settles everything that the player walked away from, innermost first. */
export function lapse(turn: Turn): void {
  for (const frame of turn.stack.toReversed()) {
    turn.stack.splice(turn.stack.indexOf(frame), 1);
    activityOf(turn, frame).abandon?.(turn, frame.state);
  }
}
