// The history of a server's pack. Version 0 is the empty one that every inn begins with.
import { desc, eq, getTableColumns, lte } from 'drizzle-orm';
import type { Texts } from '../content/texts.ts';
import { type Db, records } from '../store/queries.ts';
import { packVersions } from '../store/schema/packs.ts';

/** With version 0, they fill one menu. */
export const KEPT_VERSIONS = 25;

type Row = typeof packVersions.$inferSelect;
export type Version = Omit<Row, 'texts'>;

const allVersions = records(packVersions);
const { texts: _, ...BRIEF } = getTableColumns(packVersions);

/** The newest first. */
export function historyOf(db: Db): Version[] {
  return db.select(BRIEF).from(packVersions).orderBy(desc(packVersions.id)).all();
}

/** Nothing for a version that is no longer kept. */
export function textsAt(db: Db, version: number): Texts | undefined {
  if (version === 0) return new Map();
  const row = db.select().from(packVersions).where(eq(packVersions.id, version)).get();
  return row && new Map(row.texts);
}

export function addVersion(db: Db, version: Omit<Row, 'id' | 'size'>): number {
  const { id } = allVersions.add(db, { ...version, size: version.texts.length });
  db.delete(packVersions)
    .where(lte(packVersions.id, id - KEPT_VERSIONS))
    .run();
  return id;
}
