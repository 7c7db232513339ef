import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { players } from './core.ts';

const playerId = () =>
  text('player_id')
    .notNull()
    .references(() => players.id);

/** How many times a player has done a deed. */
export const tallies = sqliteTable(
  'tallies',
  { playerId: playerId(), deed: text().notNull(), count: integer().notNull() },
  (t) => [primaryKey({ columns: [t.playerId, t.deed] })],
);

/** The deeds that have a leaderboard, kept apart so that the others need no index. */
export const scores = sqliteTable(
  'scores',
  { playerId: playerId(), board: text().notNull(), score: integer().notNull() },
  (t) => [primaryKey({ columns: [t.playerId, t.board] }), index('scores_in_order').on(t.board, t.score)],
);

/** A quest, a contract or an achievement that a player has begun or finished. */
export const undertakings = sqliteTable(
  'undertakings',
  {
    playerId: playerId(),
    kind: text({ enum: ['quest', 'contract', 'achievement'] }).notNull(),
    name: text().notNull(),
    /** For a quest, its step. For a contract, its day of the calendar. */
    stage: integer().notNull(),
    /** The tallies that matter to it, as they stood when that began. */
    from: text({ mode: 'json' }).$type<Record<string, number>>().notNull(),
    done: integer({ mode: 'boolean' }).notNull(),
  },
  (t) => [primaryKey({ columns: [t.playerId, t.kind, t.name] })],
);

/** One row. */
export const debt = sqliteTable('debt', {
  id: integer().primaryKey(),
  /** In billionths, so that it keeps its meaning when the debt is scaled to more players or fewer. */
  paid: integer().notNull(),
  /** The whole debt in coins, as of dawn, and how much of the inn's renown has been counted towards it. */
  size: integer().notNull(),
  counted: integer().notNull(),
});
