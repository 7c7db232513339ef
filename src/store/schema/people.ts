import { index, integer, primaryKey, sqliteTable, text, unique } from 'drizzle-orm/sqlite-core';
import { players } from './core.ts';
import { guests } from './theft.ts';

/** A flag is set while it has a row. */
export const flags = sqliteTable(
  'flags',
  {
    /** Empty for a flag that is everyone's. */
    playerId: text('player_id').notNull(),
    /** The key of a person or object, `area:` and a place, or empty. */
    subject: text().notNull(),
    name: text().notNull(),
    /** The game day on which it was last set. */
    day: integer().notNull(),
  },
  (t) => [primaryKey({ columns: [t.playerId, t.subject, t.name] }), index('flags_by_subject').on(t.subject)],
);

/** What passed between a player and a guest since dusk. */
export interface Dealings {
  dusk: number;
  orders: number;
  raised: string[];
  asked: number;
  offended: boolean;
}

/** How a player stands with someone. */
export const bonds = sqliteTable(
  'bonds',
  {
    /** The player's id and the person's key. */
    id: text().primaryKey(),
    playerId: text('player_id')
      .notNull()
      .references(() => players.id),
    npc: text().notNull(),
    trust: integer().notNull(),
    /** The topics on which the player knows their mind. */
    heard: text({ mode: 'json' }).$type<string[]>().notNull(),
    today: text({ mode: 'json' }).$type<Dealings>().notNull(),
  },
  (t) => [index('bonds_by_player').on(t.playerId), index('bonds_by_person').on(t.npc)],
);

export const secrets = sqliteTable(
  'secrets',
  {
    /** Empty once it has been shared with everyone. */
    playerId: text('player_id').notNull(),
    guestId: integer('guest_id')
      .notNull()
      .references(() => guests.id, { onDelete: 'cascade' }),
    about: text({ enum: ['prize', 'person', 'sleep'] }).notNull(),
  },
  (t) => [unique().on(t.playerId, t.guestId, t.about), index('secrets_by_guest').on(t.guestId)],
);

/** What a guest may miss at dawn. Once noticed, it waits as an accusation. */
export const losses = sqliteTable(
  'losses',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    playerId: text('player_id')
      .notNull()
      .references(() => players.id),
    /** The guest as they were, since they may have left by the time it is talked over. */
    accuser: text({ mode: 'json' }).notNull(),
    dialog: text().notNull(),
    odds: integer().notNull(),
    noticed: integer({ mode: 'boolean' }).notNull(),
  },
  (t) => [index('losses_by_player').on(t.playerId), index('losses_by_notice').on(t.noticed)],
);

/** What has happened, for the gazette and for a player who was away. */
export const tidings = sqliteTable(
  'tidings',
  {
    id: integer().primaryKey(),
    /** Empty for what is public. */
    playerId: text('player_id').notNull(),
    at: integer().notNull(),
    story: text({ mode: 'json' }).notNull(),
  },
  (t) => [index('tidings_by_reader').on(t.playerId, t.at)],
);
