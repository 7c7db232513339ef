// Inns as each release stored them. These files are never made again: they are what people have on their disks.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { Table } from '../../simulation/table.ts';
import { translate } from '../../src/discord/translate.ts';
import { screenOf } from '../../src/screens/index.ts';
import { allMigrations } from '../../src/store/migrate.ts';

const FOLDER = join(import.meta.dirname, 'released');
const FILES = readdirSync(FOLDER);

/** The rows of each table, by the columns that it had in `like`. */
function rowsOf(sqlite, like) {
  const tables = like.prepare("select name from sqlite_schema where type = 'table'").pluck().all();
  return tables.map((table) => {
    const columns = like.pragma(`table_info("${table}")`).map(({ name }) => `"${name}"`);
    return sqlite.prepare(`select ${columns} from "${table}" order by ${columns}`).raw().all();
  });
}

test("today's format is among them", () => {
  expect(FILES).toContain(`format-${allMigrations().length}.sqlite.gz`);
});

test.each(FILES)('%s opens whole, and everyone in it plays on from where they were', (file) => {
  using table = new Table(1);
  const [path, bytes] = [table.inns.path('inn'), gunzipSync(readFileSync(join(FOLDER, file)))];
  for (const each of [path, `${path}.original`]) writeFileSync(each, bytes);
  const original = new Database(`${path}.original`);
  expect(table.inns.withInn('inn', (db) => rowsOf(db.$client, original))).toEqual(rowsOf(original, original));
  expect(table.audit()).toEqual([]);

  const people = original.prepare('select id, played_at from players where employer is null').all();
  original.close();
  table.now = Math.max(...people.map(({ played_at }) => played_at));
  const seats = people.map(({ id }) => table.seat(id));
  expect(seats.map(({ report }) => report.view.kind)).toContain('outing');
  for (const seat of seats) {
    const report = seat.make(seat.look().offers[0]);
    expect(report.refused).toBeUndefined();
    expect(JSON.stringify(translate(screenOf(report), () => Buffer.alloc(0)))).not.toContain('undefined');
  }
  expect(table.audit()).toEqual([]);
});
