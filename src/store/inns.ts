// An inn is a file. Nothing reaches one but through `withInn`, so no query can touch another server.
import { globSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import Database from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { LRUCache } from 'lru-cache';
import { migrate } from './migrate.ts';
import type { Db } from './queries.ts';

const KEPT_OPEN = 200;
const INN_ID = /^[\w-]+$/;
export const PRAGMAS = ['journal_mode = WAL', 'synchronous = FULL', 'foreign_keys = ON', 'cache_size = -512'];

export class Inns {
  readonly #folder: string;
  readonly #open: LRUCache<string, Db>;

  constructor(folder: string, keptOpen: number = KEPT_OPEN) {
    this.#folder = folder;
    this.#open = new LRUCache({ max: keptOpen, dispose: (db) => db.$client.close() });
  }

  ids(): string[] {
    return globSync('*.sqlite', { cwd: this.#folder })
      .map((file) => basename(file, '.sqlite'))
      .filter((id) => INN_ID.test(id));
  }

  path(id: string): string {
    if (!INN_ID.test(id)) throw new Error(`"${id}" cannot name an inn`);
    return join(this.#folder, `${id}.sqlite`);
  }

  /** `work` must be synchronous: the inn may be closed as soon as it returns. */
  withInn<T>(id: string, work: (db: Db) => T): T {
    return work(this.#open.get(id) ?? this.#load(id));
  }

  /** When the inn next wants the scheduler, read without migrating it or keeping it open. */
  nextDue(id: string): number | null {
    const sqlite = new Database(this.path(id), { fileMustExist: true });
    try {
      if (sqlite.pragma('user_version', { simple: true }) === 0) return null;
      return sqlite.prepare<[], number>('SELECT next_due FROM inn').pluck().get() ?? null;
    } finally {
      sqlite.close();
    }
  }

  close(): void {
    this.#open.clear();
  }

  #load(id: string): Db {
    mkdirSync(this.#folder, { recursive: true });
    const db = drizzle(new Database(this.path(id)));
    try {
      for (const pragma of PRAGMAS) db.$client.pragma(pragma);
      migrate(db);
    } catch (error) {
      db.$client.close();
      throw error;
    }
    this.#open.set(id, db);
    return db;
  }
}
