// A ping when a player's candles are all back: only if they asked, and only once until they have played again.
import { eq, isNotNull } from 'drizzle-orm';
import { param, records, rowsWhere } from '../../store/queries.ts';
import { reminders } from '../../store/schema/keeping.ts';
import type { Phase, Turn, World } from '../core/context.ts';
import { remind } from '../core/deadlines.ts';
import { openTurn } from '../core/turn.ts';
import { candlesOf } from '../world/candles.ts';
import { nextDusk } from '../world/clock.ts';
import { forgetBefore, type Post, publish } from '../world/outbox.ts';

/** Discord allows a message a hundred. */
const MOST_PINGED = 50;

const allReminders = records(reminders);
const selectArmed = rowsWhere(reminders, eq(reminders.armed, true));
const selectNamed = rowsWhere(reminders, eq(reminders.post, param('key')));

function isShort(turn: Turn): boolean {
  return candlesOf(turn).nextAt !== undefined;
}

/** A dormant inn wakes only for a deadline. Waking is all that this one is for. */
function wakeAtDusk(world: World): void {
  const dusk = nextDusk(world.inn);
  if (Number.isFinite(dusk)) remind(world, 'reminder', 'dusk', dusk);
}

export function startReminding(turn: Turn, channelId: string): void {
  allReminders.add(turn.db, { id: turn.player.id, channelId, armed: false, post: null });
  arm(turn);
}

export function stopReminding(turn: Turn): void {
  allReminders.remove(turn.db, turn.player.id);
}

export function reminderChannelOf(world: World, playerId: string): string | undefined {
  return allReminders.find(world.db, playerId)?.channelId;
}

function arm(turn: Turn): void {
  const reminder = allReminders.find(turn.db, turn.player.id);
  if (!reminder || reminder.armed || !isShort(turn)) return;
  allReminders.save(turn.db, { ...reminder, armed: true });
  wakeAtDusk(turn);
}

export function armAfterMove(turn: Turn): boolean {
  if (turn.player.settings !== '') arm(turn);
  return false;
}

/** All who are due in one channel share one message. One that the last dusk could not send is dropped. */
export function remindAtDusk(world: World, phase: Phase): void {
  if (phase !== 'evening') return;
  forgetBefore(world, 'reminder', Infinity);
  world.db.update(reminders).set({ post: null }).where(isNotNull(reminders.post)).run();
  const armed = selectArmed(world.db);
  const due = armed.filter(({ id }) => !isShort(openTurn(world, id)));
  if (due.length < armed.length) wakeAtDusk(world);
  let post = 0;
  for (const [channelId, waiting] of Map.groupBy(due, (reminder) => reminder.channelId)) {
    while (waiting.length > 0) {
      publish(world, 'reminder', channelId, ++post);
      for (const each of waiting.splice(0, MOST_PINGED)) allReminders.save(world.db, { ...each, armed: false, post });
    }
  }
}

/** Whom a public message may ping. Only a reminder pings anyone. */
export function pingedBy(world: World, { subject, key }: Pick<Post, 'subject' | 'key'>): string[] {
  return subject === 'reminder' ? selectNamed(world.db, { key }).map(({ id }) => id) : [];
}
