// The tally of what each player has done, which quests, contracts, achievements and leaderboards all read.
import { and, eq, gt, lt, sql } from 'drizzle-orm';
import type { Deed } from '../../content/schema/goals.ts';
import { param, prepared, rowsWhere } from '../../store/queries.ts';
import { scores, tallies } from '../../store/schema/goals.ts';
import type { Turn } from '../core/context.ts';

export const BOARDS = ['loot', 'prize', 'raid', 'star'] as const satisfies Deed[];

const [playerId, deed, count] = [param('playerId'), param('deed'), param('count')];
const selectTally = rowsWhere(tallies, and(eq(tallies.playerId, playerId), eq(tallies.deed, deed)));
const selectDetails = rowsWhere(
  tallies,
  and(eq(tallies.playerId, playerId), gt(tallies.deed, param('from')), lt(tallies.deed, param('to'))),
);
const addTally = prepared((db) =>
  db
    .insert(tallies)
    .values({ playerId, deed, count })
    .onConflictDoUpdate({ target: [tallies.playerId, tallies.deed], set: { count: sql`count + excluded.count` } })
    .prepare(),
);
const addScore = prepared((db) =>
  db
    .insert(scores)
    .values({ playerId, board: deed, score: count })
    .onConflictDoUpdate({ target: [scores.playerId, scores.board], set: { score: sql`score + excluded.score` } })
    .prepare(),
);

/** `detail` is the id of the item, foe or person that it was done with. Hired hands have no record. */
export function did(turn: Turn, what: Deed, detail?: string, count = 1): void {
  const { db, player } = turn;
  if (player.employer !== null || count <= 0) return;
  for (const deed of detail ? [what, `${what}:${detail}`] : [what])
    addTally(db).run({ playerId: player.id, deed, count });
  if (BOARDS.some((board) => board === what)) addScore(db).run({ playerId: player.id, deed: what, count });
}

export function tallyOf({ db, player }: Turn, deed: string): number {
  return selectTally(db, { playerId: player.id, deed })[0]?.count ?? 0;
}

/** Every detail with which they have done it. */
export function detailsOf({ db, player }: Turn, what: Deed): string[] {
  const rows = selectDetails(db, { playerId: player.id, from: `${what}:`, to: `${what};` });
  return rows.map((row) => row.deed.slice(what.length + 1));
}
