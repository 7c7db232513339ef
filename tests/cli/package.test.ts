// The package as a host gets it: installed outside the checkout, by npm, with its install scripts running.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { shipped } from '../../src/package-root.ts';
import { temporaryFolder } from '../support/bot.ts';
import { host } from './host.ts';
import { launch } from './program.ts';

const folder = temporaryFolder();
const [clone, prebuilds] = [join(folder.path, 'clone'), join(folder.path, 'prebuilds')];
const env = { ...process.env, npm_config_canvas_local_prebuilds: prebuilds };
const run = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd, env })).stdout.trim();
const npm = (cwd, ...args) => run(cwd, 'npm', ...args, '--prefer-offline', '--no-audit', '--no-fund');

beforeAll(async () => {
  const files = await run(shipped(), 'git', 'ls-files', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\n')) if (existsSync(shipped(file))) cpSync(shipped(file), join(clone, file));
  await run(clone, 'git', 'init');
  await run(clone, 'git', 'add', '.');
  await run(clone, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Snapshot');

  // canvas's installer takes a binary from this folder before it would download or compile one.
  const { version } = JSON.parse(readFileSync(shipped('node_modules/canvas/package.json'), 'utf8'));
  const binary = join(prebuilds, `canvas-v${version}-napi-v7-${process.platform}-${process.arch}.tar.gz`);
  mkdirSync(prebuilds);
  await run(shipped('node_modules/canvas'), 'tar', '-czf', binary, '--exclude=obj.target', 'build/Release');
});

afterAll(() => folder.remove());

async function expectToRun(command) {
  const { discord, cwd } = await host();
  const settings = { PATH: process.env.PATH, PORT: '0', DISCORD_API_URL: discord.apiUrl };
  const playground = launch({ cwd, command, env: settings });
  const bot = launch({ cwd, command, env: { ...settings, DISCORD_TOKEN: discord.token } });
  const [page] = await Promise.all([playground.link(), bot.link()]);
  expect((await discord.member('Ann').command('inn')).picture.bytes.length).toBeGreaterThan(10_000);
  expect(await (await fetch(page)).text()).toContain('main.js');
  expect((await fetch(new URL('main.js', page))).status).toBe(200);
  for (const each of [playground, bot]) expect(await each.stop('SIGTERM')).toMatchObject({ code: 0, stderr: '' });
}

test.each([
  ['npm pack', async () => [join(clone, await npm(clone, 'pack', '--silent'))]],
  ['a git URL', () => [`git+file://${clone}`]],
])('installed from %s, crooked-candle runs the bot and the playground', { timeout: 300_000 }, async (_, source) => {
  using prefix = temporaryFolder();
  await npm(prefix.path, 'install', '--global', '--prefix', prefix.path, ...(await source()));
  await expectToRun([join(prefix.path, 'bin/crooked-candle')]);
});

test('a clone runs without the development dependencies', { timeout: 300_000 }, async () => {
  await npm(clone, 'ci', '--omit=dev');
  await expectToRun([process.execPath, join(clone, 'src/main.ts')]);
  expect(await run(clone, 'npm', 'start', '--', 'verify', '--help')).toContain('audit');
  expect(existsSync(join(clone, 'node_modules/typescript'))).toBe(false);
});
