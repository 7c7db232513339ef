import { zstdCompressSync, zstdDecompressSync } from 'node:zlib';
import { customType, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** Compressed JSON. It is the last column of its table, so that SQLite reads the others without going through it. */
const packed = customType<{ data: unknown; driverData: Buffer }>({
  dataType: () => 'blob',
  toDriver: (value) => zstdCompressSync(JSON.stringify(value)),
  fromDriver: (bytes) => JSON.parse(zstdDecompressSync(bytes).toString()),
});

/** The server's own content, whole, after each change. The last is the one in force. */
export const packVersions = sqliteTable('pack_versions', {
  id: integer().primaryKey(),
  at: integer().notNull(),
  adminId: text('admin_id').notNull(),
  /** It reads on from the admin's name. */
  summary: text().notNull(),
  size: integer().notNull(),
  texts: packed().$type<[name: string, toml: string][]>().notNull(),
});

/** One row, once there is a version: the last one, as it came out of checking. */
export const livePack = sqliteTable('live_pack', {
  id: integer().primaryKey(),
  version: integer().notNull(),
  /** What it was checked by. */
  release: text().notNull(),
  /** Empty if it adds nothing to the shipped content. */
  edition: text().notNull(),
  /** Why it is set aside, or empty. */
  problems: text().notNull(),
  overlay: packed().$type<[name: string, value: unknown][]>().notNull(),
});

/** What an admin has uploaded or typed, and not applied. */
export const drafts = sqliteTable('drafts', {
  id: integer().primaryKey({ autoIncrement: true }),
  at: integer().notNull(),
  adminId: text('admin_id').notNull(),
  body: packed().notNull(),
});

/** The last definition of each item that left the content while there were things of it in the inn. */
export const keepsakes = sqliteTable('keepsakes', {
  id: text().primaryKey(),
  item: text({ mode: 'json' }).notNull(),
});
