// Opening and copying an inn's file, in whatever format it is.
import { renameSync, rmSync, statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { damaged } from './unavailable.ts';

/** SQLite takes an empty file for a new database. An inn is founded whole, so here it can only be damage. */
export function openFile(file: string): Database.Database {
  if (statSync(file).size === 0) throw damaged(file);
  return new Database(file, { fileMustExist: true });
}

/** Opens the file for as long as `read` takes, without migrating it. */
export function peek<T>(file: string, read: (sqlite: Database.Database) => T): T {
  const sqlite = openFile(file);
  try {
    return read(sqlite);
  } finally {
    sqlite.close();
  }
}

/** A copy as of one moment, even while another process writes. It appears whole or not at all. */
export function copyTo(sqlite: Database.Database, file: string): void {
  const unfinished = `${file}.unfinished`;
  rmSync(unfinished, { force: true });
  try {
    sqlite.prepare('VACUUM INTO ?').run(unfinished);
    renameSync(unfinished, file);
  } finally {
    rmSync(unfinished, { force: true });
  }
}
