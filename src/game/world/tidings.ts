// What has happened: public news for the gazette, which is one message a day of the calendar, and each player's own.

import { and, desc, eq, gte, lt, sql } from 'drizzle-orm';
import { param, prepared, records } from '../../store/queries.ts';
import { tidings } from '../../store/schema/people.ts';
import type { World } from '../core/context.ts';
import { CALENDAR_DAY } from './clock.ts';
import { forgetBefore, postOn, publish } from './outbox.ts';

export type Story =
  | { type: 'event'; name: string; text: string }
  | { type: 'milestone'; name: string; text: string }
  | { type: 'arrived'; name: string; title: string; again: boolean }
  | { type: 'missed'; guest: string; item: string }
  | { type: 'searched'; playerId: string }
  | { type: 'shared'; playerId: string; guest: string }
  | { type: 'said'; text: string }
  | { type: 'suspected'; guests: string[]; suspicion: number }
  | { type: 'unmissed' }
  | { type: 'confiscated'; names: string[]; fine: number };

export interface Tiding {
  at: number;
  story: Story;
}

const PUBLIC_KEPT = 200;

const allTidings = records(tidings);
const selectLatest = prepared((db) =>
  db
    .select({ at: tidings.at, story: tidings.story })
    .from(tidings)
    .where(and(eq(tidings.playerId, param('playerId')), gte(tidings.at, param('from')), lt(tidings.at, param('to'))))
    .orderBy(desc(tidings.at), desc(tidings.id))
    .limit(param('most'))
    .prepare(),
);

export function calendarDay({ now }: World): number {
  return Math.floor(now / CALENDAR_DAY);
}

/** A dormant inn makes no news. The gazette goes wherever the board hangs. */
export function announce(world: World, story: Story): void {
  if (world.inn.dormant) return;
  allTidings.add(world.db, { playerId: '', at: world.now, story });
  const [board, today] = [postOn(world, 'board'), calendarDay(world)];
  if (board?.status === 'live') publish(world, 'gazette', board.channelId, today);
}

export function inform(world: World, playerId: string, story: Story): void {
  allTidings.add(world.db, { playerId, at: world.now, story });
}

/** The latest few since a time, oldest first. An empty `playerId` gives the public ones. */
export function tidingsSince(world: World, playerId: string, from: number, most: number, to = Infinity): Tiding[] {
  return selectLatest(world.db).all({ playerId, from, to, most }).reverse() as Tiding[];
}

export interface GazetteView {
  day: number;
  date: number;
  tidings: Tiding[];
}

export function viewGazette(world: World, day: number): GazetteView {
  const date = day * CALENDAR_DAY;
  return { day, date, tidings: tidingsSince(world, '', date, 15, date + CALENDAR_DAY) };
}

/** So that catching up on days of downtime posts today's at most. */
export function dropOldGazettes(world: World): void {
  forgetBefore(world, 'gazette', calendarDay(world));
}

/** A player's own are kept until they have been back. */
export function pruneTidings({ db }: World): void {
  db.run(sql`delete from tidings where player_id = '' and id not in
               (select id from tidings where player_id = '' order by id desc limit ${PUBLIC_KEPT})`);
  db.run(sql`delete from tidings
             where at < (select coalesce(missed_since, played_at) from players where id = tidings.player_id)`);
}
