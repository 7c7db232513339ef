import { sql } from 'drizzle-orm';
import { check, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { PURSE_CEILING, players } from './core.ts';

/** Coins in the bank. Only a player who has some there has a row. */
export const accounts = sqliteTable(
  'accounts',
  {
    id: text()
      .primaryKey()
      .references(() => players.id),
    coins: integer().notNull(),
  },
  (t) => [check('savings_in_range', sql`${t.coins} between 1 and ${sql.raw(String(PURSE_CEILING))}`)],
);

/** How many of something a player had on the last game day that they had any, so that dawn need restock nothing. */
export const rations = sqliteTable(
  'rations',
  {
    playerId: text('player_id')
      .notNull()
      .references(() => players.id, { onDelete: 'cascade' }),
    /** `candle`, `haggle`, or a shop and its ware, as in `chandler:grease`. */
    what: text().notNull(),
    day: integer().notNull(),
    count: integer().notNull(),
  },
  (t) => [primaryKey({ columns: [t.playerId, t.what] })],
);
