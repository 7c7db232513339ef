// A drizzle query, worked out once for every inn: its SQL, how to bind its values, and how to read its rows.
// Drizzle would build the text again for each database, and ask what each column is again for each row.
import type Database from 'better-sqlite3';
import { Column, type DriverValueDecoder, is, Param, Placeholder, type Query } from 'drizzle-orm';

type Values = Record<string, unknown>;
type Field = { path: string[]; field: Column | { decoder: DriverValueDecoder<unknown, unknown> } };

/** What drizzle's `prepare` returns, with the list of fields that its types leave out. */
export interface Drafted {
  getQuery(): Query;
  fields?: Field[];
}

export interface Statement {
  run(values?: Values): Database.RunResult;
  get(values?: Values): Values | undefined;
  all(values?: Values): Values[];
}

function binderOf(param: unknown): (values: Values) => unknown {
  if (is(param, Placeholder))
    return (values) => {
      if (param.name in values) return values[param.name];
      throw new Error(`A query was given no "${param.name}"`);
    };
  if (!is(param, Param)) return () => param;
  const bind = binderOf(param.value);
  return (values) => param.encoder.mapToDriverValue(bind(values));
}

function readerOf(fields: Field[]): (row: unknown[]) => Values {
  const columns = fields.map(({ path: [name = '', nested], field }, index) => {
    if (nested) throw new Error(`A prepared query cannot select the nested "${name}.${nested}"`);
    return { name, index, decoder: is(field, Column) ? field : field.decoder };
  });
  const blank: Values = Object.fromEntries(columns.map(({ name }) => [name, null]));
  return (row) => {
    const result = { ...blank };
    for (const { name, index, decoder } of columns)
      if (row[index] !== null) result[name] = decoder.mapFromDriverValue(row[index]);
    return result;
  };
}

/** SQLite plans an ordered query again each time that a bare `?` in it is bound, which costs ten times the query. */
function plannedOnce(sql: string): string {
  return sql.replaceAll(/(?<=(?:[=<>]|limit) )\?/g, '+?');
}

export function compile(drafted: Drafted): (sqlite: Database.Database) => Statement {
  const { sql, params } = drafted.getQuery();
  const text = plannedOnce(sql);
  const [binders, read] = [params.map(binderOf), readerOf(drafted.fields ?? [])];
  const bound = (values: Values = {}): unknown[] => binders.map((bind) => bind(values));
  return (sqlite) => {
    const statement = sqlite.prepare<unknown[], unknown[]>(text);
    if (statement.reader) statement.raw();
    return {
      run: (values) => statement.run(...bound(values)),
      all: (values) => statement.all(...bound(values)).map(read),
      get(values) {
        const row = statement.get(...bound(values));
        return row && read(row);
      },
    };
  };
}
