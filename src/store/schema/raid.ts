import { blob, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** Thieves who share an outing: a raid, or a player with their hired hands. */
export const crews = sqliteTable('crews', {
  id: integer().primaryKey({ autoIncrement: true }),
  /** Absent for an ordinary outing. */
  target: text(),
  stage: text({ enum: ['lobby', 'out', 'over'] }).notNull(),
  /** The first is the leader's. */
  seats: text({ mode: 'json' }).notNull(),
  /** All else that the crew has in common. */
  common: text({ mode: 'json' }).notNull(),
  /** When it reached its stage. */
  since: integer().notNull(),
});

/** The number that each star was given, which is its bit in every player's finds. */
export const stars = sqliteTable('stars', {
  id: integer().primaryKey(),
  map: text().notNull(),
  x: integer().notNull(),
  y: integer().notNull(),
  /** An edit took it off its map. The next star to be added there has its number. */
  gone: integer({ mode: 'boolean' }).notNull(),
});

export const finds = sqliteTable('finds', {
  /** The player's. */
  id: text().primaryKey(),
  bits: blob({ mode: 'buffer' }).notNull(),
});
