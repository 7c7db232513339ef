import Database from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { migrate } from '../../src/store/migrate.ts';
import type { Db } from '../../src/store/queries.ts';
import { scratch } from './scratch.ts';

const first = {
  sql: [
    'CREATE TABLE bags (id integer PRIMARY KEY)',
    'CREATE TABLE spoons (bag integer REFERENCES bags ON DELETE cascade)',
  ],
};

/** As drizzle-kit writes a change that ALTER TABLE cannot make. */
const rebuild = {
  sql: [
    'PRAGMA foreign_keys=OFF',
    "CREATE TABLE __new_bags (id integer PRIMARY KEY, cloth text NOT NULL DEFAULT 'jute')",
    'INSERT INTO __new_bags (id) SELECT id FROM bags',
    'DROP TABLE bags',
    'ALTER TABLE __new_bags RENAME TO bags',
    'PRAGMA foreign_keys=ON',
  ],
};

let db: Db;
const column = (query) => db.$client.prepare(query).pluck().all();

beforeEach(() => {
  db = drizzle(new Database(`${scratch()}/inn.sqlite`));
  onTestFinished(() => db.$client.close());
  migrate(db, [first]);
  db.$client.exec('INSERT INTO bags VALUES (1), (2); INSERT INTO spoons VALUES (1), (1), (2)');
});

test('rebuilding a table keeps its children, and their foreign keys still act', () => {
  migrate(db, [first, rebuild, rebuild]);
  expect(column('SELECT cloth FROM bags')).toEqual(['jute', 'jute']);
  expect(column('SELECT bag FROM spoons')).toEqual([1, 1, 2]);
  db.$client.exec('DELETE FROM bags WHERE id = 1');
  expect(column('SELECT bag FROM spoons')).toEqual([2]);
});

test('a migration runs once, even if it is stamped before the last', () => {
  const migrations = [
    { ...first, folderMillis: 2 },
    { sql: ['INSERT INTO spoons VALUES (2)'], folderMillis: 1 },
  ];
  migrate(db, migrations);
  migrate(db, migrations);
  expect(column('SELECT bag FROM spoons')).toEqual([1, 1, 2, 2]);
});

test.each([
  ['fails', 'DROP TABLE forks', /no such table/],
  ['would orphan rows', 'DELETE FROM bags', /would break it/],
])('an upgrade that %s changes nothing', (_, statement, reason) => {
  const before = db.$client.serialize();
  expect(() => migrate(db, [first, rebuild, { sql: [statement] }])).toThrow(reason);
  expect(db.$client.serialize().equals(before)).toBe(true);
  expect(column('PRAGMA foreign_keys')).toEqual([1]);
});
