// Leaderboards. They count only what a player did themselves, so nothing that is handed over can help.
import { and, count, desc, eq, gt, notLike } from 'drizzle-orm';
import { param, prepared } from '../../store/queries.ts';
import { players } from '../../store/schema/core.ts';
import { scores } from '../../store/schema/goals.ts';
import type { Turn } from '../core/context.ts';
import { type BOARDS, tallyOf } from './deeds.ts';

export type Board = (typeof BOARDS)[number];

const SHOWN = 10;

const onBoard = eq(scores.board, param('board'));
const selectLeaders = prepared((db) =>
  db
    .select({ playerId: scores.playerId, score: scores.score })
    .from(scores)
    .crossJoin(players)
    .where(and(onBoard, eq(players.id, scores.playerId), notLike(players.settings, '%hidden%')))
    .orderBy(desc(scores.score))
    .limit(SHOWN)
    .prepare(),
);
const countAhead = prepared((db) =>
  db
    .select({ ahead: count() })
    .from(scores)
    .where(and(onBoard, gt(scores.score, param('score'))))
    .prepare(),
);

export interface LeadersView {
  board: Board;
  leaders: { playerId: string; score: number }[];
  /** Among everyone, the hidden too. */
  own: { score: number; rank: number };
}

export function viewLeaders(turn: Turn, board: Board): LeadersView {
  const score = tallyOf(turn, board);
  const rank = (countAhead(turn.db).get({ board, score })?.ahead ?? 0) + 1;
  return { board, leaders: selectLeaders(turn.db).all({ board }), own: { score, rank } };
}
