import { copyFileSync, readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startBot } from '../../src/cli/bot.ts';
import { loadShipped } from '../../src/content/load.ts';
import { type Member, type StandIn, shardOf } from '../../src/playground/stand-in.ts';
import { openInn } from '../support/bot.ts';
import { move, revisionOn } from '../support/moves.ts';

const DAY = 24 * 3_600_000;

let inn: Awaited<ReturnType<typeof openInn>>;
let discord: StandIn;
let ann: Member;

beforeEach(async () => {
  inn = await openInn();
  discord = inn.discord;
  ann = discord.member('Ann', { admin: true });
  await ann.command('admin setup', { channel: ann.channelId });
  await expect.poll(() => discord.publicScreens()).toHaveLength(1);
  await ann.command('inn');
  await move(ann);
});

afterEach(() => inn.close());

const pathOf = (ending) => join(inn.folder, `${discord.guildId}${ending}`);
const kinds = () => readdirSync(inn.folder).map((name) => name.replace(discord.guildId, ''));
const writes = () => discord.requests.filter(({ path }) => path.startsWith('/channels')).length;

/** The first sweep comes right after a start. */
async function restartAfter(days) {
  await inn.bot.stop();
  inn.clock.now += days * DAY;
  await inn.restart();
  await sleep(50);
}

async function removeBot() {
  discord.removeBot();
  await expect.poll(kinds).toContain('.departed');
}

async function expectResumed() {
  const [revision, before] = [revisionOn(ann.screen), writes()];
  discord.restoreGuild();
  await expect.poll(writes).toBeGreaterThan(before);
  expect(kinds()).not.toContain('.departed');
  // What she was in the middle of has lapsed, which counts as a move.
  expect(revisionOn(await ann.command('inn'))).toBeGreaterThanOrEqual(revision);
}

test("a departed server's inn does no work, and resumes if the bot is added again in time", async () => {
  await removeBot();
  const [before, changed] = [writes(), statSync(pathOf('.sqlite')).mtimeMs];
  await restartAfter(29.9);
  expect([writes(), statSync(pathOf('.sqlite')).mtimeMs, kinds()]).toEqual([before, changed, ['.departed', '.sqlite']]);
  await expectResumed();
  await restartAfter(1);
  expect(kinds()).toContain('.sqlite');
  expect(inn.logs).toEqual([]);
});

test('a post that is failing when the bot is removed is left until it is added again', async () => {
  let down = true;
  const route = { test: (request) => down && request.includes('/channels/') };
  discord.failNext({ route, status: 503, times: Infinity });
  await ann.command('admin phase', { to: 'day' });
  await expect.poll(() => inn.logs).not.toEqual([]);
  await removeBot();
  await sleep(100);
  const [before, logged] = [writes(), inn.logs.length];
  await sleep(150);
  expect([writes(), inn.logs.length, kinds()]).toEqual([before, logged, ['.departed', '.sqlite']]);
  const [{ text }] = discord.publicScreens();
  down = false;
  discord.restoreGuild();
  await expect.poll(() => discord.publicScreens()[0].text).not.toBe(text);
});

test("after thirty days all of its files go, and no other server's; added again, it starts afresh", async () => {
  await removeBot();
  const revision = revisionOn(ann.screen);
  for (const ending of ['.format-1', '-sandbox.sqlite', '0.txt']) copyFileSync(pathOf('.sqlite'), pathOf(ending));
  await restartAfter(15);
  await restartAfter(15);
  expect(kinds()).toEqual(['0.txt']);
  discord.restoreGuild();
  expect(revisionOn(await ann.command('inn'))).toBeLessThan(revision);
});

test('the thirty days also run out while the bot is running', async () => {
  await removeBot();
  await inn.bot.stop();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true, advanceTimeDelta: 2 });
  try {
    await restartAfter(0);
    inn.clock.now += 30 * DAY;
    vi.advanceTimersByTime(60_000);
    await expect.poll(kinds).toEqual([]);
    await inn.bot.stop();
  } finally {
    vi.useRealTimers();
  }
});

test('a removal while the bot was offline counts from when it finds out', async () => {
  await inn.bot.stop();
  discord.removeBot();
  await restartAfter(90);
  expect(kinds()).toEqual(['.departed', '.sqlite']);
  await restartAfter(30);
  expect(kinds()).toEqual([]);
});

test('an inn is kept if the bot is back when it next starts, however late', async () => {
  await removeBot();
  await inn.bot.stop();
  discord.restoreGuild();
  await restartAfter(90);
  expect(kinds()).not.toContain('.departed');
  expect(kinds()).toContain('.sqlite');
});

test('a removal between two gateway sessions is a departure, and an outage never is', async () => {
  const other = discord.addGuild();
  await discord.member('Bram', { guildId: other }).command('inn');
  discord.beginOutage(other);
  await expect.poll(() => inn.bot.client.guilds.cache.get(other).available).toBe(false);
  expect(kinds()).not.toContain(`${other}.departed`);
  discord.dropGateway(4009);
  discord.removeBot();
  await expect.poll(kinds, { timeout: 10_000 }).toContain('.departed');
  expect(kinds()).not.toContain(`${other}.departed`);
});

test("a process neither wakes nor retires another shard's inns", async () => {
  await inn.bot.stop();
  const [before, changed] = [writes(), statSync(pathOf('.sqlite')).mtimeMs];
  const shards = { ids: [1 - shardOf(discord.guildId, 2)], count: 2 };
  const [{ token, apiUrl }, now] = [discord, () => inn.clock.now + 90 * DAY];
  const log = pino({ enabled: false });
  const other = await startBot({ token, apiUrl, folder: inn.folder, shards, content: loadShipped(), log, now });
  await sleep(50).then(other.stop);
  expect([writes(), statSync(pathOf('.sqlite')).mtimeMs, kinds()]).toEqual([before, changed, ['.sqlite']]);
});

test('a copy made before a migration is kept for thirty days', async () => {
  writeFileSync(pathOf('.format-1'), '');
  utimesSync(pathOf('.format-1'), new Date(inn.clock.now), new Date(inn.clock.now));
  await restartAfter(29);
  expect(kinds()).toContain('.format-1');
  await restartAfter(1);
  expect(kinds()).not.toContain('.format-1');
});
