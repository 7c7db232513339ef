import { getEventListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pendingPosts } from '../../src/game/world/outbox.ts';
import type { Member, StandIn } from '../../src/playground/stand-in.ts';
import { openInn } from '../support/bot.ts';

let inn: Awaited<ReturnType<typeof openInn>>;
let discord: StandIn;
let admin: Member;
let here: string;
let there: string;

beforeEach(async () => {
  inn = await openInn();
  discord = inn.discord;
  [here, there] = discord.channels.map(({ id }) => id);
  admin = discord.member('Admin', { admin: true, channelId: there });
});

afterEach(async () => {
  await inn.close();
  expect(discord.refusals).toEqual([]);
});

const until = (check) => vi.waitFor(check, { interval: 5, timeout: 10_000 });
const drained = () => until(() => expect(inn.bot.game.tend(discord.guildId, pendingPosts)).toEqual([]));
const writes = () => discord.requests.filter(({ path }) => path.startsWith('/channels')).map(({ method }) => method);

/** Each gives the public messages, once everything is sent. */
const setUp = (channel) => admin.command('admin setup', { channel }).then(drained).then(boards);
const turnTo = (to) => admin.command('admin phase', { to }).then(drained).then(boards);
const boards = () => discord.publicScreens();

/** Channels answer 502 until the function returned is called. */
function outage({ applied }) {
  let down = true;
  const route = { test: (request) => down && request.includes('/channels/') };
  discord.failNext({ route, status: 502, times: Infinity, applied });
  return () => {
    down = false;
  };
}

test('/admin setup posts one board, and /admin phase edits it', async () => {
  const [night] = await setUp(here);
  expect(night).toMatchObject({ channelId: here, picture: { alt: expect.any(String) } });
  const [day] = await turnTo('day');
  expect(day.messageId).toBe(night.messageId);
  expect(day.text).not.toBe(night.text);
  expect(await setUp(here)).toHaveLength(1);
  expect(writes()).toEqual(['POST', 'PATCH', 'PATCH']);
});

test('a deleted board is posted afresh', async () => {
  const [first] = await setUp(here);
  discord.deleteMessage(first.messageId);
  expect(await turnTo('day')).toMatchObject([{ channelId: here }]);
});

test('moving the board takes the old one down', async () => {
  await setUp(here);
  expect(await setUp(there)).toMatchObject([{ channelId: there }]);
});

test.each([
  ['a deleted channel', () => discord.deleteChannel(here), /channel is gone/],
  ['a lost permission', () => discord.denyPermissions(here, ['AttachFiles']), /Attach Files/],
  ['lost access', () => discord.denyPermissions(here, ['ViewChannel']), /View Channel/],
])('%s stops the writes, and is named to the admin', async (_, mishap, cause) => {
  await setUp(here);
  mishap();
  await turnTo('day');
  await turnTo('evening');
  await sleep(50);
  expect(writes()).toEqual(['POST', 'PATCH']);
  expect(inn.logs).toHaveLength(1);
  expect(admin.screen.text).toMatch(cause);
  expect(await setUp(there)).toContainEqual(expect.objectContaining({ channelId: there }));
});

test('setup names a missing permission, and works once it is granted', async () => {
  discord.denyPermissions(here, ['SendMessages']);
  await setUp(here);
  expect(admin.screen.text).toContain('Send Messages');
  expect(writes()).toEqual([]);
  discord.restorePermissions(here);
  expect(await setUp(here)).toHaveLength(1);
});

test('a post that Discord blocks is not tried again', async () => {
  discord.failNext({ route: /POST \/channels/, status: 400, code: 200_000 });
  expect(await setUp(here)).toEqual([]);
  expect(writes()).toEqual(['POST']);
});

test('a post that was applied but answered 5xx appears once, and ends on the latest state', async () => {
  const recover = outage({ applied: true });
  await admin.command('admin setup', { channel: here });
  await until(() => expect(inn.logs).not.toEqual([]));
  const [night] = boards();
  await admin.command('admin phase', { to: 'day' });
  recover();
  await drained();
  expect(boards()).toMatchObject([{ messageId: night.messageId }]);
  expect(boards()[0].text).not.toBe(night.text);
});

test('a restart sends what was unsent, with nobody playing', async () => {
  const recover = outage({ applied: false });
  await admin.command('admin setup', { channel: here });
  await until(() => expect(inn.logs).not.toEqual([]));
  await inn.bot.stop();
  recover();
  expect(boards()).toEqual([]);
  await inn.restart();
  await until(() => expect(boards()).toHaveLength(1));
});

test('days of downtime cost one edit', async () => {
  await setUp(here);
  inn.clock.now += 10 * 24 * 3_600_000;
  await inn.restart();
  await until(() => expect(writes()).toContain('PATCH'));
  await drained();
  expect(writes()).toEqual(['POST', 'PATCH']);
});

test('finished requests leave no listeners to pile up', async () => {
  const patch = vi.spyOn(inn.bot.client.rest, 'patch');
  await setUp(here);
  for (const phase of ['day', 'evening', 'night']) await turnTo(phase);
  const [, { signal }] = patch.mock.lastCall;
  expect(getEventListeners(signal, 'abort').length).toBeLessThanOrEqual(1);
});
