import { sql } from 'drizzle-orm';
import { check, index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** Far below where numbers lose precision. */
export const PURSE_CEILING = 1_000_000_000;

/** One row. Times are milliseconds of UTC. */
export const inn = sqliteTable(
  'inn',
  {
    id: integer().primaryKey(),
    random: text({ mode: 'json' }).$type<readonly number[]>().notNull(),
    /** When the first game day began, or would have, given the admins' turns of the clock. */
    epoch: integer().notNull(),
    dayLength: integer('day_length').notNull(),
    /** The last phase to have begun, counted from the first morning. */
    tick: integer().notNull(),
    /** The moment at which the clock stands, if an admin has stopped it. */
    pausedAt: integer('paused_at'),
    playedAt: integer('played_at').notNull(),
    dormant: integer({ mode: 'boolean' }).notNull(),
    /** No deadline is sooner than this, and no public message is out of date unless `posting`. */
    soonest: integer(),
    posting: integer({ mode: 'boolean' }).notNull(),
    /** When the scheduler must next call. */
    nextDue: integer('next_due'),
    renown: integer().notNull(),
    /** The ids of the debt's milestones that it has reached, with spaces between. */
    milestones: text().notNull(),
    /** Tells the content that it last ran with from any other. */
    edition: text().notNull(),
    /** The mean of its players', as of dawn. */
    suspicion: integer().notNull(),
    /** The world event that is running, and the tick at which it ends. */
    event: text(),
    eventEnds: integer('event_ends').notNull(),
  },
  (t) => [check('one_inn', sql`${t.id} = 1`)],
);

/** A player's work in the common room since dusk. */
export interface Shift {
  dusk: number;
  moments: number;
  corner: 'bar' | 'hearth' | 'tables';
  orders: number;
  bowls: number;
  stoked: boolean;
  /** Lines overheard since they last looked busy. */
  overheard: number;
}

export const players = sqliteTable(
  'players',
  {
    id: text().primaryKey(),
    /** For a hired hand: the player whose they are. */
    employer: text(),
    /** Rises with each move, which is what makes older controls stale. */
    revision: integer().notNull(),
    /** What they are doing, outermost first, and whether a deadline is set for it. */
    stack: text({ mode: 'json' }).$type<unknown[]>().notNull(),
    lapsing: integer({ mode: 'boolean' }).notNull(),
    /** The events of the last move, kept so that a redraw tells the same story. */
    news: text({ mode: 'json' }).$type<unknown[]>().notNull(),
    candles: integer().notNull(),
    /** How many dusks had fallen when `candles` was last counted. */
    candlesAt: integer('candles_at').notNull(),
    prologue: text({ enum: ['welcome', 'robbed', 'sold', 'done'] }).notNull(),
    suspicion: integer().notNull(),
    /** The ids of the items that they wear, and of the hands that they have hired, with spaces between. */
    gear: text().notNull(),
    party: text().notNull(),
    /** Likewise: the items that they have used for their next outing, and the settings that they have switched on. */
    boosts: text().notNull(),
    settings: text().notNull(),
    wounds: integer().notNull(),
    woundedOn: integer('wounded_on').notNull(),
    shift: text({ mode: 'json' }).$type<Shift | false>().notNull(),
    /** The time of their last move, and of the last before an absence that they have yet to be told about. */
    playedAt: integer('played_at').notNull(),
    missedSince: integer('missed_since'),
  },
  (t) => [check('candles_in_hand', sql`${t.candles} >= 0`)],
);

export const purses = sqliteTable(
  'purses',
  {
    playerId: text('player_id')
      .primaryKey()
      .references(() => players.id),
    coins: integer().notNull(),
  },
  (t) => [check('coins_in_range', sql`${t.coins} between 0 and ${sql.raw(String(PURSE_CEILING))}`)],
);

/** Whom a player has in conversation, so that others can see it. */
export const conversations = sqliteTable('conversations', {
  /** The player's. */
  id: text()
    .primaryKey()
    .references(() => players.id),
  npc: text().notNull(),
});

export const deadlines = sqliteTable(
  'deadlines',
  {
    kind: text({ enum: ['lapse', 'crew', 'trade', 'reminder'] }).notNull(),
    key: text().notNull(),
    at: integer().notNull(),
  },
  (t) => [primaryKey({ columns: [t.kind, t.key] }), index('deadlines_in_order').on(t.at, t.kind, t.key)],
);

/** A missing `source` is a making, and a missing `target` an unmaking. Coins have no `thingId`. */
export const ledger = sqliteTable(
  'ledger',
  {
    id: integer().primaryKey(),
    at: integer().notNull(),
    reason: text().notNull(),
    asset: text().notNull(),
    thingId: integer('thing_id'),
    quantity: integer().notNull(),
    source: text(),
    target: text(),
  },
  (t) => [check('some_quantity', sql`${t.quantity} > 0`)],
);

export const NO_THING = 0;

/** What each account held before the ledger's first entry. Erased players share an account, so it can have several rows. */
export const openings = sqliteTable(
  'openings',
  {
    /** `NO_THING` for coins. */
    thingId: integer('thing_id').notNull(),
    account: text().notNull(),
    asset: text().notNull(),
    quantity: integer().notNull(),
  },
  (t) => [index('openings_by_holding').on(t.thingId, t.account)],
);

/** A public message. It needs sending while `revision` is ahead of `sent`. */
export const outbox = sqliteTable('outbox', {
  id: integer().primaryKey({ autoIncrement: true }),
  subject: text({ enum: ['board', 'gazette', 'raid', 'trade', 'reminder'] }).notNull(),
  /** Which of its kind: for a gazette, the day of the calendar, and for a raid, its crew. */
  key: integer().notNull(),
  channelId: text('channel_id').notNull(),
  messageId: text('message_id'),
  /** Lets Discord recognise a post that is sent again after a crash. */
  nonce: text().notNull(),
  revision: integer().notNull(),
  sent: integer().notNull(),
  status: text({ enum: ['live', 'withdrawn', 'channel-gone', 'forbidden'] }).notNull(),
});
