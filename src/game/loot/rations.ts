// What a player may have only so much of from one dawn to the next.
import { and, eq, sql } from 'drizzle-orm';
import { param, prepared, rowsWhere } from '../../store/queries.ts';
import { rations } from '../../store/schema/shops.ts';
import type { Turn } from '../core/context.ts';
import { dayOf } from '../world/clock.ts';

const [playerId, what, day, count] = [param('playerId'), param('what'), param('day'), param('count')];
const selectDrawn = rowsWhere(rations, and(eq(rations.playerId, playerId), eq(rations.day, day)));
const addDrawn = prepared((db) =>
  db
    .insert(rations)
    .values({ playerId, what, day, count })
    .onConflictDoUpdate({
      target: [rations.playerId, rations.what],
      set: { count: sql`iif(day = excluded.day, count, 0) + excluded.count`, day: sql`excluded.day` },
    })
    .prepare(),
);

/** How many of each they have had since dawn. */
export function drawnToday({ db, player, inn }: Turn): Map<string, number> {
  return new Map(selectDrawn(db, { playerId: player.id, day: dayOf(inn.tick) }).map((row) => [row.what, row.count]));
}

export function drawRation({ db, player, inn }: Turn, what: string, count = 1): void {
  addDrawn(db).run({ playerId: player.id, what, day: dayOf(inn.tick), count });
}
