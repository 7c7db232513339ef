import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** The audit log: what the admins have done. */
export const adminActs = sqliteTable('admin_acts', {
  id: integer().primaryKey(),
  at: integer().notNull(),
  /** Who did it, and to whom, if to anyone. Either is emptied when that person has their data deleted. */
  adminId: text('admin_id').notNull(),
  aboutId: text('about_id'),
  /** It names nobody. */
  text: text().notNull(),
});

/** A player who wants a ping when their candles are back. The row's id is the key of their public message. */
export const reminders = sqliteTable('reminders', {
  id: integer().primaryKey({ autoIncrement: true }),
  playerId: text('player_id').notNull().unique(),
  channelId: text('channel_id').notNull(),
  /** They have been short of candles since they were last reminded. */
  armed: integer({ mode: 'boolean' }).notNull(),
});
