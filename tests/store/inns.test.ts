import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { Inns } from '../../src/store/inns.ts';
import { allMigrations } from '../../src/store/migrate.ts';
import { atomically } from '../../src/store/queries.ts';
import { scratch } from './scratch.ts';

let folder: string;
let inns: Inns;
const connection = (id) => inns.withInn(id, (db) => db.$client);
const notesOf = (id) => connection(id).prepare('SELECT note FROM notes').pluck().all();

beforeEach(() => {
  folder = scratch();
  inns = new Inns(folder, 2);
  onTestFinished(() => inns.close());
});

test('the inn longest unused is closed, and opens again with its own rows', () => {
  const [a, b] = ['a', 'b'].map((id) => connection(id).exec(`CREATE TABLE notes AS SELECT '${id}' AS note`));
  connection('a');
  connection('c');
  expect([a.open, b.open]).toEqual([true, false]);
  expect(['a', 'b'].map(notesOf)).toEqual([['a'], ['b']]);
});

test('an inn is durable and checks its foreign keys, when new and when reopened', () => {
  const settings = () =>
    ['journal_mode', 'synchronous', 'foreign_keys'].map((name) => connection('a').pragma(name, { simple: true }));
  expect(settings()).toEqual(['wal', 2, 1]);
  inns.close();
  expect(settings()).toEqual(['wal', 2, 1]);
});

test('a failed step inside a transaction undoes only itself', () => {
  inns.withInn('a', (db) =>
    atomically(db, () => {
      db.$client.exec("CREATE TABLE notes AS SELECT 'kept' AS note");
      const step = () => db.$client.exec("INSERT INTO notes VALUES ('undone'); DROP TABLE forks");
      expect(() => atomically(db, step)).toThrow(/forks/);
    }),
  );
  expect(notesOf('a')).toEqual(['kept']);
});

test('a file from a newer release is refused untouched', () => {
  connection('a').pragma('user_version = 9999');
  inns.close();
  const before = readFileSync(inns.path('a'));
  expect(() => connection('a')).toThrow(/newer release/);
  expect(readFileSync(inns.path('a')).equals(before)).toBe(true);
  expect(readdirSync(folder)).toEqual(['a.sqlite']);
});

test.each([
  ['succeeds', 'DROP TABLE notes', () => expect(() => notesOf('a')).toThrow(/no such table: notes/)],
  ['fails', 'DROP TABLE forks', () => expect(() => notesOf('a')).toThrow(/no such table: forks/)],
])('an inn is copied, as it was, before a migration that %s', (_, statement, open) => {
  connection('a').exec("CREATE TABLE notes AS SELECT 'old' AS note");
  inns.close();
  const format = allMigrations().length;
  allMigrations().push({ sql: [statement] });
  onTestFinished(() => void allMigrations().pop());
  open();
  const copy = new Database(join(folder, `a.format-${format}`));
  expect(copy.prepare('SELECT * FROM notes, pragma_user_version').get()).toEqual({ note: 'old', user_version: format });
  copy.close();
  expect(inns.ids()).toEqual(['a']);
});

test.each(['', '..', 'a/b', 'a\\b', 'a.b', 'a\n', ':memory:'])('%j cannot name an inn', (id) => {
  expect(() => connection(id)).toThrow(/cannot name an inn/);
  expect(readdirSync(folder)).toEqual([]);
});

test('stray files beside the inns are not inns', () => {
  connection('123');
  for (const name of ['123 (copy).sqlite', '123.old.sqlite', 'notes.txt']) writeFileSync(join(folder, name), '');
  expect(inns.ids()).toEqual(['123']);
});
