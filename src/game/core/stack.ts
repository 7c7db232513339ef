// The stored stack of what a player is doing. Going somewhere, going back and lapsing are written once, here.
import { asc, eq, isNotNull } from 'drizzle-orm';
import { type Db, inserter, param, prepared, rowsWhere } from '../../store/queries.ts';
import { activities } from '../../store/schema/core.ts';
import type { Activity, Frame, Kind, StateOf, Turn, View } from './context.ts';
import { type Offerer, Refusal } from './offers.ts';

/** The activities that need nothing to begin with, and so can be gone to. */
export type Place = { [K in Kind]: Record<string, never> extends StateOf<K> ? K : never }[Kind];

const ofPlayer = eq(activities.playerId, param('playerId'));
const selectStack = rowsWhere(activities, ofPlayer, asc(activities.depth));
const insertFrame = inserter(activities);
const deleteStack = prepared((db) => db.delete(activities).where(ofPlayer).prepare());
const selectSoonest = prepared((db) =>
  db
    .select({ playerId: activities.playerId, deadline: activities.deadline })
    .from(activities)
    .where(isNotNull(activities.deadline))
    .orderBy(activities.deadline)
    .limit(1)
    .prepare(),
);

export function loadStack(db: Db, playerId: string): Frame[] {
  return selectStack(db, { playerId }).map(({ kind, state }) => ({ kind, state }) as Frame);
}

/** Every move gives the whole stack a fresh deadline. */
export function saveStack(turn: Turn): void {
  const playerId = turn.player.id;
  const lapsesAt = turn.now + turn.content.balance.clock.lapseMinutes * 60_000;
  deleteStack(turn.db).run({ playerId });
  for (const [depth, frame] of turn.stack.entries()) {
    const activity = activityOf(turn, frame);
    const holds = activity.holds?.(frame.state) ?? null;
    insertFrame(turn.db, { playerId, depth, ...frame, holds, deadline: activity.patient ? null : lapsesAt });
  }
}

export function soonestDeadline(db: Db): { playerId: string; at: number } | undefined {
  const row = selectSoonest(db).get();
  return row && { playerId: row.playerId, at: row.deadline as number };
}

function activityOf<K extends Kind>(turn: Turn, frame: Frame<K>): Activity<K> {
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
  for (const frame of turn.stack.splice(0).reverse()) activityOf(turn, frame).abandon?.(turn, frame.state);
}
