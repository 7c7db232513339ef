import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator';
import { shipped } from '../package-root.ts';
import { atomically, type Db } from './queries.ts';

let shippedMigrations: MigrationMeta[] | undefined;

/**
 * Runs the drizzle-kit migrations that the file lacks, counting them in `user_version`.
 * Drizzle's own migrator goes by timestamps, and silently skips one stamped earlier than the last applied.
 */
export function migrate(db: Db, migrations: MigrationMeta[] = allMigrations()): void {
  const sqlite = db.$client;
  const applied = sqlite.pragma('user_version', { simple: true }) as number;
  if (applied > migrations.length)
    throw new Error(`${sqlite.name} is from a newer release. Upgrade the bot to open it.`);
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

export function allMigrations(): MigrationMeta[] {
  shippedMigrations ??= readMigrationFiles({ migrationsFolder: shipped('migrations') });
  return shippedMigrations;
}
