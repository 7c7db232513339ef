import Database from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator';
import { shipped } from '../package-root.ts';
import { copyTo } from './files.ts';
import { atomically, type Db } from './queries.ts';
import { InnUnavailable } from './unavailable.ts';

let shippedMigrations: MigrationMeta[] | undefined;

/**
 * Runs the drizzle-kit migrations that the file lacks, counting them in `user_version`.
 * Drizzle's own migrator goes by timestamps, and silently skips one stamped earlier than the last applied.
 */
export function migrate(db: Db, migrations: MigrationMeta[] = allMigrations()): void {
  const sqlite = db.$client;
  const applied = formatOf(sqlite, migrations);
  if (applied === migrations.length) return;

  // With foreign keys on, rebuilding a table would cascade and delete its children.
  sqlite.pragma('foreign_keys = OFF');
  try {
    atomically(db, () => {
      for (const statement of migrations.slice(applied).flatMap((migration) => migration.sql)) sqlite.exec(statement);
      if (sqlite.prepare('PRAGMA foreign_key_check').get()) throw new Error(`Migrating ${sqlite.name} would break it.`);
      sqlite.pragma(`user_version = ${migrations.length}`);
    });
  } finally {
    sqlite.pragma('foreign_keys = ON');
  }
}

/** How many migrations the file has had. Refuses one that has had more than this release knows. */
export function formatOf(sqlite: Database.Database, migrations: MigrationMeta[] = allMigrations()): number {
  const format = sqlite.pragma('user_version', { simple: true }) as number;
  if (format <= migrations.length) return format;
  throw new InnUnavailable('newer', `${sqlite.name} is from a newer release. Upgrade the bot to open it.`);
}

/** Writes an empty inn of the present format. A crash or a full disk leaves no half of one. */
export function found(file: string): void {
  const db = drizzle(new Database(':memory:'));
  try {
    migrate(db);
    copyTo(db.$client, file);
  } finally {
    db.$client.close();
  }
}

export function allMigrations(): MigrationMeta[] {
  shippedMigrations ??= readMigrationFiles({ migrationsFolder: shipped('migrations') });
  return shippedMigrations;
}
