// One process to an inn. A lock is an open SQLite transaction on an empty file, so it ends with its process.
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { overlap, type Shards } from './shards.ts';

const LOCK_FILE = /^shard-(\d+)-of-(\d+)$/;
/** Outlasts another process's look at the lock, and the last moments of one that was killed. */
const PATIENCE = 1000;

function hold(file: string): Disposable {
  const sqlite = new Database(file, { timeout: PATIENCE });
  try {
    sqlite.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return { [Symbol.dispose]: () => void sqlite.close() };
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

/** Gives `undefined` if another process has any of these shards' inns, under whatever count. */
export function lock(folder: string, shards: Shards): Disposable | undefined {
  mkdirSync(folder, { recursive: true });
  using held = new DisposableStack();
  try {
    // Taking before looking means that, of two processes that start together, at least one sees the other.
    for (const id of shards.ids) held.use(hold(join(folder, `shard-${id}-of-${shards.count}`)));
    for (const name of readdirSync(folder)) {
      const [, id, count] = LOCK_FILE.exec(name)?.map(Number) ?? [];
      if (id === undefined || !count || count === shards.count) continue;
      if (overlap(shards, { ids: [id], count })) hold(join(folder, name))[Symbol.dispose]();
    }
    return held.move();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'SQLITE_BUSY') return undefined;
    throw error;
  }
}
