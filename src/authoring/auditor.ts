// Checks an inn's books on a connection of its own, so that the worker can do it while the inn is being played.
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { rules } from '../game/index.ts';
import { peek } from '../store/files.ts';

export function auditBooksIn(file: string): string[] {
  return peek(file, (sqlite) => sqlite.transaction(() => rules.audits.flatMap((check) => check(drizzle(sqlite))))());
}
