import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** An offer holds nothing back: its things stay in their owner's sack until the trade is done. */
export interface Side {
  things: { id: number; item: string }[];
  coins: number;
  confirmed: boolean;
}

export const trades = sqliteTable(
  'trades',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    /** Either is emptied when that player is reset. */
    askerId: text('asker_id').notNull(),
    askedId: text('asked_id').notNull(),
    /** The asker's, then the other's. */
    sides: text({ mode: 'json' }).$type<[Side, Side]>().notNull(),
    /** Rises with each change to either side. */
    revision: integer().notNull(),
    stage: text({ enum: ['asked', 'open', 'done', 'cancelled', 'declined', 'lapsed'] }).notNull(),
    /** When it lapses, or when it ended. */
    endsAt: integer('ends_at').notNull(),
  },
  (t) => [index('trades_by_asker').on(t.askerId), index('trades_by_asked').on(t.askedId)],
);
