import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { readSettings } from '../../src/cli/settings.ts';
import { verify } from '../../src/cli/verify.ts';
import { allMigrations } from '../../src/store/migrate.ts';
import { scratch } from '../store/scratch.ts';
import { openInn } from '../support/bot.ts';
import { launch } from './program.ts';

let played: Buffer;
let cwd: string;
let file: string;

beforeAll(async () => {
  const inn = await openInn();
  const ann = inn.discord.member('Ann');
  await ann.command('inn');
  for (let click = 0; click < 8; click++) await ann.use(ann.screen.controls[0]);
  await inn.bot.stop();
  played = readFileSync(join(inn.folder, `${inn.discord.guildId}.sqlite`));
  await inn.close();
});

beforeEach(() => {
  cwd = scratch();
  file = join(cwd, 'data/inns/1.sqlite');
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, played);
});

function tamper(statement) {
  new Database(file).exec(`PRAGMA foreign_keys = OFF; ${statement}`).close();
}

function expectFault(fault) {
  using errors = vi.spyOn(console, 'error').mockReturnValue();
  using _summary = vi.spyOn(console, 'log').mockReturnValue();
  expect(verify(readSettings({ DATA_DIR: join(cwd, 'data') }, join(cwd, '.env')))).toBe(1);
  expect(errors.mock.calls.join('\n')).toMatch(fault);
}

test('the command passes a played inn, and fails naming only the one that was tampered with', async () => {
  const run = () => launch({ cwd, args: ['verify'] }).ended;
  writeFileSync(join(dirname(file), '2.sqlite'), played);
  expect(await run()).toEqual({ code: 0, stdout: 'Inns audited: 2. All in order.\n', stderr: '' });
  tamper('UPDATE purses SET coins = coins + 1');
  expect(await run()).toEqual({
    code: 1,
    stdout: 'Inns audited: 2. With faults: 1.\n',
    stderr: expect.stringMatching(/^.*1\.sqlite: purse.*\n$/),
  });
});

const NEWEST = 'id = (SELECT max(id) FROM things)';

test.each([
  ['a moved thing', `UPDATE things SET container_id = container_id - 1 WHERE ${NEWEST}`, /did not put it/],
  ['a missing thing', `DELETE FROM things WHERE ${NEWEST}`, /is missing/],
  ['a swapped thing', `UPDATE things SET item = 'crown' WHERE ${NEWEST}`, /crown/],
  ['drifted depths', `UPDATE things SET depth = depth + 50 WHERE ${NEWEST}`, /drifted/],
  ['an orphaned row', 'DELETE FROM players', /missing row of players/],
])('it finds %s', (_, statement, fault) => {
  tamper(statement);
  expectFault(fault);
});

test.each([
  ['overwritten in part', () => Buffer.from(played).fill(7, 8192, 16_384)],
  ['cut short', () => played.subarray(0, played.length / 2)],
  ['cut to nothing', () => Buffer.of()],
  ['no database', () => Buffer.from('Dear diary')],
])('a file that is %s is reported, and left as it is', (_, damaged) => {
  writeFileSync(file, damaged());
  expectFault(/1\.sqlite: .*(damaged|cannot be read|empty)/);
  expect(readFileSync(file).equals(damaged())).toBe(true);
});

test('an inn of an earlier format is audited without being migrated', () => {
  tamper('UPDATE purses SET coins = coins + 1');
  const before = readFileSync(file);
  allMigrations().push({ sql: ['CREATE TABLE notes (note)'] });
  onTestFinished(() => void allMigrations().pop());
  expectFault(/1\.sqlite: purse/);
  expect(readFileSync(file).equals(before)).toBe(true);
});
