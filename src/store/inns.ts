// An inn is a file. Nothing reaches one but through `withInn`, so no query can touch another server.
import { existsSync, globSync, mkdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { LRUCache } from 'lru-cache';
import { copyTo, openFile, peek } from './files.ts';
import { allMigrations, formatOf, found, migrate } from './migrate.ts';
import type { Db } from './queries.ts';
import { serverOf } from './shards.ts';
import { diagnose, InnUnavailable } from './unavailable.ts';

const KEPT_OPEN = 200;
const INN_ID = /^[\w-]+$/;
/** `secure_delete` is so that what a player has had erased does not linger in free pages. */
export const PRAGMAS = [
  'journal_mode = WAL',
  'synchronous = FULL',
  'foreign_keys = ON',
  'secure_delete = ON',
  'temp_store = MEMORY',
  'cache_size = -256',
];

export class Inns {
  readonly #folder: string;
  readonly #open: LRUCache<string, Db>;
  /** Files that are not touched again until the next start. */
  readonly #setAside = new Map<string, InnUnavailable>();
  readonly #shutServers = new Set<string>();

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

  /** `work` must be synchronous: the inn may be closed as soon as it returns. May throw `InnUnavailable`. */
  withInn<T>(id: string, work: (db: Db) => T): T {
    return this.#guard(id, () => work(this.#open.get(id) ?? this.#load(id)));
  }

  /** When the inn next wants the scheduler, read without migrating it or keeping it open. */
  nextDue(id: string): number | null {
    return this.#guard(id, () =>
      peek(this.path(id), (sqlite) => {
        formatOf(sqlite);
        return sqlite.prepare<[], number>('SELECT next_due FROM inn').pluck().get() ?? null;
      }),
    );
  }

  /** Closes a server's inns, and neither opens nor founds one until `reopen`. */
  shut(server: string): void {
    this.#shutServers.add(server);
    for (const id of [...this.#open.keys(), ...this.#setAside.keys()].filter((id) => serverOf(id) === server)) {
      this.#open.delete(id);
      this.#setAside.delete(id);
    }
  }

  /** Returns whether they were shut. */
  reopen(server: string): boolean {
    return this.#shutServers.delete(server);
  }

  isShut(id: string): boolean {
    return this.#shutServers.has(serverOf(id));
  }

  /** Deletes an inn, with its journal and any copy made before a migration. */
  remove(id: string): void {
    this.#open.delete(id);
    this.#setAside.delete(id);
    for (const name of globSync(`${basename(this.path(id), '.sqlite')}.*`, { cwd: this.#folder }))
      rmSync(join(this.#folder, name));
  }

  close(): void {
    this.#open.clear();
  }

  #guard<T>(id: string, work: () => T): T {
    if (this.isShut(id)) throw new InnUnavailable('departed', `The bot is not in the server of inn ${id}.`);
    if (this.#setAside.has(id)) throw this.#setAside.get(id);
    try {
      return work();
    } catch (error) {
      const unavailable = diagnose(error, this.path(id));
      if (unavailable?.hindrance === 'damaged' || unavailable?.hindrance === 'newer') {
        this.#setAside.set(id, unavailable);
        this.#open.delete(id);
      }
      throw unavailable ?? error;
    }
  }

  #load(id: string): Db {
    const file = this.path(id);
    if (!existsSync(file)) {
      mkdirSync(this.#folder, { recursive: true });
      found(file);
    }
    const db = drizzle(openFile(file));
    try {
      const format = formatOf(db.$client);
      if (format < allMigrations().length) copyTo(db.$client, join(this.#folder, `${id}.format-${format}`));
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
