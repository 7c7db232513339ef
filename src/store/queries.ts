// Prepared statements, made on first use and kept for as long as their inn is open.
import type Database from 'better-sqlite3';
import { eq, getTableColumns, type SQL, sql } from 'drizzle-orm';
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3';
import type { SQLiteColumn, SQLiteInsertValue, SQLiteTable, SQLiteUpdateSetSource } from 'drizzle-orm/sqlite-core';
import { compile, type Drafted, type Statement } from './statement.ts';

export type Db = BetterSQLite3Database & { $client: Database.Database };

export const param = sql.placeholder;

/** Builds queries, and has no database to run them on. */
const drafting = drizzle({ client: { prepare() {} } as unknown as Database.Database });

function perInn<T>(make: (db: Db) => T): (db: Db) => T {
  const byInn = new WeakMap<Db, T>();
  return (db) => byInn.getOrInsertComputed(db, make);
}

/** `draft` is called once, for all inns. */
export function prepared<T extends Record<keyof Statement, unknown> & Pick<Drafted, 'getQuery'>>(
  draft: (db: Db) => T,
): (db: Db) => Pick<T, keyof Statement> {
  let prepare: ReturnType<typeof compile> | undefined;
  return perInn((db) => {
    prepare ??= compile(draft(drafting));
    return prepare(db.$client) as Pick<T, keyof Statement>;
  });
}

const transaction = perInn((db) => db.$client.transaction((work: () => unknown) => work()));

/** All of `work` or none of it. Inside another transaction, it is a savepoint. */
export function atomically<T>(db: Db, work: () => T): T {
  return transaction(db).immediate(work) as T;
}

type Row<T extends SQLiteTable> = T['$inferSelect'];

function paramsFor(table: SQLiteTable): Record<string, unknown> {
  return Object.fromEntries(Object.keys(getTableColumns(table)).map((column) => [column, param(column)]));
}

/** A query for whole rows. `where` names its values with `param`. */
export function rowsWhere<T extends SQLiteTable>(
  table: T,
  where: SQL | undefined,
  ...order: (SQLiteColumn | SQL)[]
): (db: Db, values?: Record<string, unknown>) => Row<T>[] {
  const query = prepared((db) =>
    db
      .select()
      .from(table as SQLiteTable)
      .where(where)
      .orderBy(...order)
      .prepare(),
  );
  return (db, values) => query(db).all(values);
}

/** Inserts a whole row, and returns its row id. */
export function inserter<T extends SQLiteTable>(table: T): (db: Db, row: Record<keyof Row<T>, unknown>) => number {
  const query = prepared((db) =>
    db
      .insert(table)
      .values(paramsFor(table) as SQLiteInsertValue<T>)
      .prepare(),
  );
  return (db, row) => Number(query(db).run(row).lastInsertRowid);
}

export interface Records<R extends { id: unknown }> {
  find(db: Db, id: R['id']): R | undefined;
  /** For an id that a foreign key or a rule guarantees. */
  get(db: Db, id: R['id']): R;
  add(db: Db, row: Omit<R, 'id'> & { id?: R['id'] }): R;
  save(db: Db, row: R): void;
  /** Saves it, or adds it if it is new. */
  put(db: Db, row: R): void;
  remove(db: Db, id: R['id']): void;
}

/** Whole rows of a table with an `id`: load one, change it as a plain object, and save it. */
export function records<T extends SQLiteTable & { id: SQLiteColumn; $inferSelect: { id: unknown } }>(
  table: T,
): Records<Row<T>> {
  const byId = eq(table.id, param('id'));
  const { id: _, ...fields } = paramsFor(table);
  const query = prepared((db) =>
    db
      .select()
      .from(table as SQLiteTable)
      .where(byId)
      .prepare(),
  );
  const find = (db: Db, id: unknown): Row<T> | undefined => query(db).get({ id }) as Row<T> | undefined;
  const insert = inserter<SQLiteTable>(table);
  const update = prepared((db) =>
    db
      .update(table)
      .set(fields as SQLiteUpdateSetSource<T>)
      .where(byId)
      .prepare(),
  );
  const remove = prepared((db) => db.delete(table).where(byId).prepare());
  return {
    find,
    get(db, id) {
      const row = find(db, id);
      if (!row) throw new Error(`No row ${id} in ${table.id.uniqueName}`);
      return row;
    },
    add(db, row) {
      const rowId = insert(db, { id: null, ...row });
      return { id: rowId, ...row } as Row<T>;
    },
    save: (db, row) => void update(db).run(row),
    put(db, row) {
      if (update(db).run(row).changes === 0) insert(db, row);
    },
    remove: (db, id) => void remove(db).run({ id }),
  };
}
