import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { Face } from '../../content/schema/people.ts';
import { players } from './core.ts';
import { crews } from './raid.ts';

export const outings = sqliteTable('outings', {
  id: integer().primaryKey({ autoIncrement: true }),
  /** The phase in which it set out, which holds for all of it. */
  phase: text({ enum: ['day', 'evening', 'night'] }).notNull(),
  noise: integer().notNull(),
  dogStirred: integer('dog_stirred', { mode: 'boolean' }).notNull(),
  crewId: integer('crew_id').references(() => crews.id),
});

export interface Bed {
  sleep: number;
  /** Beats for which a soother has them under. */
  soothed: number;
  deep: boolean;
  /** Beats until deep sleep turns light, or light deep. */
  left: number;
  rolled: boolean;
  blanket: number;
  /** The twists that would free the ring, and how many of them have been made. */
  ring: { twists: ('left' | 'right')[]; made: number };
}

/** What they have been served since dawn, and how much more deeply it will make them sleep. */
export interface Supper {
  ale: number;
  stew: number;
  wood: number;
  sleep: number;
}

export const guests = sqliteTable(
  'guests',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    archetype: text().notNull(),
    name: text().notNull(),
    face: text({ mode: 'json' }).$type<Face>().notNull(),
    /** For a named guest, their id among the content's people. */
    person: text(),
    /** The first is the one that they are fond of, and the second the one that they are sore about. */
    topics: text({ mode: 'json' }).$type<string[]>().notNull(),
    supper: text({ mode: 'json' }).$type<Supper>().notNull(),
    /** The thing that was their room's prize on arrival. */
    prizeId: integer('prize_id'),
    traits: text({ mode: 'json' }).$type<string[]>().notNull(),
    room: text().notNull(),
    /** The player for whom this guest is kept, if the room is not one of the eight. */
    markOf: text('mark_of').references(() => players.id),
    /** The crew whose target they are in, if they are not at the inn at all. */
    crewId: integer('crew_id').references(() => crews.id),
    /** The outing that last disturbed them. Any other finds them rested. */
    disturbedBy: integer('disturbed_by').notNull(),
    /** The game day at whose dawn they leave. A mark waits for its player instead. */
    leavesOn: integer('leaves_on'),
    /** The phase besides the night that they spend asleep. */
    naps: text({ enum: ['day', 'evening'] }),
    wariness: integer().notNull(),
    bed: text({ mode: 'json' }).$type<Bed>().notNull(),
    /** The one outing that is in the room. */
    visitedBy: integer('visited_by').references(() => outings.id, { onDelete: 'set null' }),
  },
  (t) => [
    uniqueIndex('one_mark_a_room').on(t.markOf, t.room),
    uniqueIndex('one_guest_a_room').on(t.room).where(sql`${t.markOf} is null and ${t.crewId} is null`),
    index('guests_by_crew').on(t.crewId),
    index('guests_by_disturber').on(t.disturbedBy),
    index('guests_by_visitor').on(t.visitedBy),
  ],
);
