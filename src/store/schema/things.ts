import { sql } from 'drizzle-orm';
import { type AnySQLiteColumn, check, index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { players } from './core.ts';
import { crews } from './raid.ts';
import { guests, outings } from './theft.ts';

/** Anything that holds things. It belongs to a player, a guest, a crew, a map, or the thing whose inside it is. */
export const containers = sqliteTable(
  'containers',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    playerId: text('player_id').references(() => players.id),
    guestId: integer('guest_id').references(() => guests.id, { onDelete: 'cascade' }),
    thingId: integer('thing_id').references((): AnySQLiteColumn => things.id, { onDelete: 'cascade' }),
    crewId: integer('crew_id').references(() => crews.id),
    map: text(),
    role: text({
      enum: [
        'sack',
        'worn',
        'larder',
        'vault',
        'pouch',
        'haul',
        'plinths',
        'ground',
        'inside',
        'floor',
        'under-bed',
        'neck',
        'finger',
        'fist',
        'pillow',
      ],
    }).notNull(),
    open: integer({ mode: 'boolean' }).notNull(),
    locked: integer({ mode: 'boolean' }).notNull(),
    /** The last tag given to a thing discovered here. */
    tags: integer().notNull(),
  },
  (t) => [
    check(
      'one_owner',
      sql`(${t.playerId} is not null) + (${t.guestId} is not null) + (${t.thingId} is not null) + (${t.crewId} is not null) + (${t.map} is not null) = 1`,
    ),
    uniqueIndex('containers_by_player').on(t.playerId, t.role),
    uniqueIndex('containers_by_guest').on(t.guestId, t.role),
    uniqueIndex('containers_by_crew').on(t.crewId, t.role),
    uniqueIndex('containers_by_map').on(t.map),
    uniqueIndex('containers_by_thing').on(t.thingId),
  ],
);

/** A container that still holds things cannot be deleted, so nothing is lost behind the ledger's back. */
export const things = sqliteTable(
  'things',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    item: text().notNull(),
    containerId: integer('container_id')
      .notNull()
      .references(() => containers.id),
    /** Its place in the container's list, from 0 at the bottom. */
    depth: integer().notNull(),
    x: integer().notNull(),
    y: integer().notNull(),
    turn: integer().notNull(),
    /** 0 until it is discovered. */
    tag: integer().notNull(),
    /** Whether it has been seen in the clear where it lies. */
    known: integer({ mode: 'boolean' }).notNull(),
    /** Above 0 for a room's prize: the chance that taking it wakes the guest. */
    odds: integer().notNull(),
    /** The strongbox that a key fits, or the prize that a letter mentions. */
    refersTo: integer('refers_to').references((): AnySQLiteColumn => things.id, { onDelete: 'set null' }),
    /** The guest from whom it was stolen, who may since have left. */
    takenFrom: integer('taken_from'),
    /** The game day on which a stolen prize stops being hot. */
    coolsOn: integer('cools_on').notNull(),
    /**
     * Selling what was `bought` wins no renown, and the prologue's `practice` loot cannot be passed on.
     * Anything else is `owned` once a player has put it down, and taking it up again is no theft.
     */
    origin: text({ enum: ['bought', 'practice', 'owned'] }),
    /** Set while it is loot that has not reached the kitchen. */
    outingId: integer('outing_id').references(() => outings.id, { onDelete: 'set null' }),
  },
  (t) => [
    index('things_by_container').on(t.containerId, t.depth),
    index('things_by_kind').on(t.containerId, t.item),
    index('things_by_referent').on(t.refersTo),
    index('things_by_outing').on(t.outingId),
  ],
);
