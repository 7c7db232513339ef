import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { players } from './core.ts';

export interface Hooked {
  item: string;
  yards: number;
  /** Pulls so far, and how many of them were runs that it was allowed. */
  pulls: number;
  runs: number;
  running: boolean;
}

export interface Water {
  shadows: { item: string; still: boolean }[];
  hooked?: Hooked;
}

export interface Thicket {
  /** From the nearest to the deepest. */
  sprigs: { item: string; picked: boolean }[];
}

export interface Pot {
  recipe: string;
  heat: number;
  logs: number;
}

/** All that is under way, by patch. It is kept here and not on the stack, so that walking off neither loses nor rerolls it. */
export interface Pursuits {
  waters: Record<string, Water>;
  thickets: Record<string, Thicket>;
  pot?: Pot;
}

/** A player's doings in the grounds. */
export const rambles = sqliteTable('rambles', {
  id: text('player_id')
    .primaryKey()
    .references(() => players.id),
  /** The puff spent since this dusk. */
  dusk: integer().notNull(),
  spent: integer().notNull(),
  pursuits: text({ mode: 'json' }).$type<Pursuits>().notNull(),
});
