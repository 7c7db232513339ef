import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PermissionsBitField } from 'discord.js';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { StandIn } from '../../src/playground/stand-in.ts';
import { scratch } from '../store/scratch.ts';
import { launch } from './program.ts';

let discord: StandIn;
let cwd: string;

beforeEach(async () => {
  discord = await StandIn.start();
  cwd = scratch();
});

afterEach(() => discord.close());

/** Always pointed at the stand-in, so that no login can leave this machine. */
const start = (env, ...args) => launch({ cwd, args, env: { DISCORD_API_URL: discord.apiUrl, ...env } });

async function expectFailure({ ended }, sentence) {
  const { code, stderr } = await ended;
  expect(stderr).toMatch(sentence);
  expect(stderr).toMatch(/^.+\.\n$/);
  expect(code).toBe(1);
}

test("with a token in Notepad's .env it invites with the least permissions, plays, and stops on SIGTERM", async () => {
  writeFileSync(join(cwd, '.env'), `\uFEFFDISCORD_TOKEN=${discord.token}\r\nDATA_DIR=kept\r\n`);
  const bot = start();
  const { searchParams } = await bot.link();
  expect(searchParams.get('scope')).toBe('bot applications.commands');
  const permissions = new PermissionsBitField(BigInt(searchParams.get('permissions')));
  expect(permissions.toArray()).toEqual(['ViewChannel', 'SendMessages', 'AttachFiles', 'SendMessagesInThreads']);
  expect((await discord.member('Ann').command('inn')).picture).toBeDefined();

  expect(await bot.stop('SIGTERM')).toMatchObject({ code: 0, stderr: '' });
  expect(readdirSync(join(cwd, 'kept/inns'))).toEqual(['.locks', `${discord.guildId}.sqlite`]);
});

test('without a token it serves the playground, whose port a second one cannot take', async () => {
  const playground = start({ PORT: '0' });
  const url = await playground.link();
  expect(url.hostname).toBe('127.0.0.1');
  await expectFailure(start({ PORT: url.port, DATA_DIR: 'other' }), /in use\. Set PORT/);
  expect((await fetch(url)).status).toBe(200);
  expect(await playground.stop('SIGINT')).toMatchObject({ code: 0, stderr: '' });
});

test('a refused token says how to get a new one', async () => {
  await expectFailure(start({ DISCORD_TOKEN: 'wrong' }), /refused DISCORD_TOKEN.*Reset Token/);
});

test('an outage at login is not blamed on the token', async () => {
  discord.failNext({ route: /gateway/, status: 503, times: Infinity });
  await expectFailure(start({ DISCORD_TOKEN: discord.token }), /Could not log in/);
});

test.each([
  ['DISCORD_TOKEN', '“abc”'],
  ['DISCORD_API_URL', '127.0.0.1/api'],
  ['PORT', 'eighty'],
  ['DATA_DIR', 'a-file'],
])('%s=%s is refused by name', async (name, value) => {
  writeFileSync(join(cwd, 'a-file'), '');
  await expectFailure(start({ PORT: '0', [name]: value }), name);
  expect(discord.requests).toEqual([]);
});

test('a .env that is not UTF-8 is refused', async () => {
  writeFileSync(join(cwd, '.env'), `\uFEFFDISCORD_TOKEN=${discord.token}\r\n`, 'utf16le');
  await expectFailure(start({ PORT: '0' }), /\.env is not UTF-8/);
});
