import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { players } from './core.ts';

/** The audit log: what the admins have done. */
export const adminActs = sqliteTable('admin_acts', {
  id: integer().primaryKey(),
  at: integer().notNull(),
  /** Who did it, and to whom, if to anyone. */
  adminId: text('admin_id').notNull(),
  aboutId: text('about_id'),
  /** It names nobody. */
  text: text().notNull(),
});

/** A player who wants a ping when their candles are back. */
export const reminders = sqliteTable('reminders', {
  /** The player's. */
  id: text()
    .primaryKey()
    .references(() => players.id),
  channelId: text('channel_id').notNull(),
  /** They have played, and been short of candles, since they were last reminded. */
  armed: integer({ mode: 'boolean' }).notNull(),
  /** The key of the public message that names them, until the next dusk. */
  post: integer(),
});

/** Someone who has lately deleted their data, known only by a digest of their id. */
export const leavers = sqliteTable('leavers', {
  id: text().primaryKey(),
  until: integer().notNull(),
});

/** One row. A newcomer's revision starts here, above that of every control of an erased player. */
export const revisionFloor = sqliteTable('revision_floor', {
  id: integer().primaryKey(),
  revision: integer().notNull(),
});
