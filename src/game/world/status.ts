// The inn's health, for its admins.
import { sql } from 'drizzle-orm';
import type { World } from '../core/context.ts';
import { CALENDAR_DAY, type ClockView, viewClock } from './clock.ts';
import { type EventView, viewEvent } from './events.ts';
import { lodgers } from './guests.ts';
import { type Post, pendingPosts, postOn } from './outbox.ts';

export interface StatusView {
  clock: ClockView;
  minutes: number;
  paused: boolean;
  event?: EventView;
  players: { all: number; lately: number; out: number };
  lodgers: number;
  suspicion: number;
  renown: number;
  board?: Post;
  unsent: number;
  kilobytes: number;
}

export function viewStatus(world: World): StatusView {
  const { db, inn, now } = world;
  const { kilobytes, ...players } = db.get<StatusView['players'] & { kilobytes: number }>(sql`
    select count(*) as "all", count(*) filter (where played_at > ${now - CALENDAR_DAY}) as lately,
           (select count(*) from outings) as out,
           (select page_count * page_size / 1000 from pragma_page_count, pragma_page_size) as kilobytes
    from players where employer is null`);
  return {
    clock: viewClock(inn),
    minutes: inn.dayLength / 60_000,
    paused: inn.pausedAt !== null,
    event: viewEvent(world),
    players,
    lodgers: lodgers(world).length,
    suspicion: inn.suspicion,
    renown: inn.renown,
    board: postOn(world, 'board'),
    unsent: pendingPosts(world).length,
    kilobytes,
  };
}
