import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** A thing as it was when it was offered, with whatever was inside it. */
export interface Lot {
  id: number;
  item: string;
  inside: { id: number; item: string }[];
}

/** An offer holds nothing back: it stays with its owner until the trade is done. */
export interface Side {
  lots: Lot[];
  coins: number;
  confirmed: boolean;
}

export const trades = sqliteTable(
  'trades',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    askerId: text('asker_id').notNull(),
    askedId: text('asked_id').notNull(),
    /** The asker's, then the other's. */
    sides: text({ mode: 'json' }).$type<[Side, Side]>().notNull(),
    /** Rises with each change to either side. */
    revision: integer().notNull(),
    /** It is `asked` until the other has looked at it. */
    stage: text({ enum: ['asked', 'open', 'done', 'cancelled', 'declined', 'lapsed'] }).notNull(),
    /** When it lapses, or when it ended. */
    endsAt: integer('ends_at').notNull(),
  },
  (t) => [index('trades_by_asker').on(t.askerId), index('trades_by_asked').on(t.askedId)],
);
