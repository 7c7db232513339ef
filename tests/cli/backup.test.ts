import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { backup } from '../../src/cli/backup.ts';
import { readSettings } from '../../src/cli/settings.ts';
import { Inns } from '../../src/store/inns.ts';
import { scratch } from '../store/scratch.ts';
import { move, revisionOn } from '../support/moves.ts';
import { host } from './host.ts';
import { launch } from './program.ts';

test('a backup taken in the midst of play is sound, and the game goes on from it', async () => {
  const { discord, cwd, run, start } = await host();
  const bot = await start();
  const [ann, bram] = [discord.member('Ann'), discord.member('Bram')];
  for (const member of [ann, bram]) await member.command('inn');
  const kept = await move(ann);

  let ended: object | undefined;
  Promise.all([run(['backup', 'monday']).ended, run(['verify']).ended]).then((results) => (ended = results));
  while (!ended) await sleep(5).then(() => move(bram).catch(() => bram.command('inn')));
  expect(ended).toMatchObject([{ code: 0, stdout: 'Inns copied to monday: 1.\n', stderr: '' }, { code: 0 }]);
  await move(ann);
  await bot.stop('SIGKILL');

  rmSync(join(cwd, 'data'), { recursive: true });
  cpSync(join(cwd, 'monday'), join(cwd, 'data'), { recursive: true });
  const [, audit] = await Promise.all([start(), run(['verify']).ended]);
  expect(audit.stdout).toBe('Inns audited: 1. All in order.\n');
  expect(revisionOn(await ann.command('inn'))).toBe(revisionOn(kept));
  expect(revisionOn(await move(ann))).toBe(revisionOn(kept) + 1);
});

function twoInns() {
  const cwd = scratch();
  const settings = readSettings({ DATA_DIR: join(cwd, 'data') }, join(cwd, '.env'));
  const inns = new Inns(settings.folders.inns);
  for (const id of ['1', '2']) inns.withInn(id, () => {});
  inns.close();
  return { cwd, settings, inns, dir: join(cwd, 'backup') };
}

test('it never writes over an earlier backup, or over the inns themselves', () => {
  const { cwd, settings, dir } = twoInns();
  mkdirSync(join(dir, 'inns'), { recursive: true });
  writeFileSync(join(dir, 'inns/1.sqlite'), 'earlier');
  for (const taken of [dir, join(cwd, 'data')]) expect(() => backup(settings, taken)).toThrow(/Name a new folder/);
  expect(readdirSync(dir, { recursive: true })).toEqual(['inns', 'inns/1.sqlite']);
  expect(readFileSync(join(dir, 'inns/1.sqlite'), 'utf8')).toBe('earlier');
});

test('a damaged inn is named and fails the command, and the others are copied', () => {
  const { settings, inns, dir } = twoInns();
  writeFileSync(inns.path('1'), readFileSync(inns.path('1')).fill(7, 8192, 16_384));
  using errors = vi.spyOn(console, 'error').mockReturnValue();
  using _summary = vi.spyOn(console, 'log').mockReturnValue();
  expect(backup(settings, dir)).toBe(1);
  expect(errors.mock.calls.join()).toMatch(/1\.sqlite was not copied/);
  expect(readdirSync(dir, { recursive: true })).toEqual(['inns', 'inns/2.sqlite']);
});

test('a wrong DATA_DIR is no empty backup', () => {
  const cwd = scratch();
  expect(() => backup(readSettings({ DATA_DIR: cwd }, join(cwd, '.env')), join(cwd, 'backup'))).toThrow(/DATA_DIR/);
});

test.runIf(process.platform === 'linux')('a backup that runs out of room leaves nothing', async () => {
  const { cwd, dir } = twoInns();
  const command = ['prlimit', '--fsize=50000', process.execPath, join(import.meta.dirname, '../../src/main.ts')];
  const { code, stderr } = await launch({ cwd, command, args: ['backup', dir] }).ended;
  expect([code, readdirSync(dir)]).toEqual([1, []]);
  expect(stderr).toMatch(/^No backup was made/);
});
