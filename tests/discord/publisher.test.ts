import { getEventListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pendingPosts, postOn, publish, touch } from '../../src/game/world/outbox.ts';
import type { Member, StandIn } from '../../src/playground/stand-in.ts';
import { POSTS } from '../../src/screens/index.ts';
import { notice } from '../../src/screens/notices.ts';
import { t } from '../../src/screens/text.ts';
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
  vi.restoreAllMocks();
  await inn.close();
  expect(discord.refusals).toEqual([]);
});

const until = (check) => vi.waitFor(check, { interval: 5, timeout: 10_000 });
const tend = (work) => inn.bot.game.tend(discord.guildId, work);
const drained = () =>
  until(() => expect(tend(pendingPosts).filter(({ status }) => status !== 'forbidden')).toEqual([]));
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

test('a forbidden post is tried once after a restart, and resumes when the permission is back', async () => {
  const [night] = await setUp(here);
  discord.denyPermissions(here, ['AttachFiles']);
  await turnTo('day');
  await inn.restart();
  await until(() => expect(writes()).toHaveLength(3));
  // Updates that give the bot nothing cause no tries.
  for (let count = 0; count < 3; count++) await sleep(15).then(() => discord.denyPermissions(here, ['AttachFiles']));
  discord.restorePermissions(here);
  await until(() => expect(tend(pendingPosts)).toEqual([]));
  expect(boards()[0].text).not.toBe(night.text);
  expect([writes().length, inn.logs.length]).toEqual([4, 1]);
  expect((await admin.command('admin status')).text).toContain('The board hangs');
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

test('moving a board that was posted but never confirmed takes it down', async () => {
  const recover = outage({ applied: true });
  await admin.command('admin setup', { channel: here });
  await until(() => expect(inn.logs).not.toEqual([]));
  await admin.command('admin setup', { channel: there });
  recover();
  await drained();
  expect(boards()).toMatchObject([{ channelId: there }]);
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

/** A post for each channel given, which shows how many moves were made on it. Gives a function to make one on each. */
function busyPosts(...channels) {
  const moves = new Map(channels.map((_, index) => [1e6 + index, 0]));
  vi.spyOn(POSTS, 'gazette').mockImplementation((_, key) => notice('good', t`${moves.get(key)} moves`, []));
  for (const [index, channel] of channels.entries()) tend((world) => publish(world, 'gazette', channel, 1e6 + index));
  return () => {
    for (const [key, count] of moves) moves.set(key, count + 1);
    for (const key of moves.keys()) tend((world) => touch(world, 'gazette', key));
  };
}

const movesShown = () => boards().map(({ text }) => Number(/(\d+) moves/.exec(text)[1]));

test('posts touched without pause take turns in their channel, and end on the latest state', async () => {
  const move = busyPosts(here, here, here);
  await drained();
  for (let count = 0; count < 100; count++) await sleep(2).then(move);
  await drained();
  expect(movesShown()).toEqual([100, 100, 100]);
  const edited = discord.requests.filter(({ method }) => method === 'PATCH').map(({ path }) => path);
  expect(edited.length).toBeLessThan(100);
  expect(edited.slice(3)).toEqual(edited.slice(0, -3));
});

test('a channel that hangs gets no second request, and holds up no other', async () => {
  const move = busyPosts(here, here, there);
  await drained();
  const { rest } = inn.bot.client;
  const [patch, stuck, hanging] = [rest.patch.bind(rest), Promise.withResolvers(), []];
  vi.spyOn(rest, 'patch').mockImplementation(async (route, request) => {
    if (route.includes(here)) {
      hanging.push(route);
      await stuck.promise;
    }
    return patch(route, request);
  });
  for (let count = 0; count < 5; count++) await sleep(15).then(move);
  await until(() => expect(movesShown()).toContain(5));
  expect(hanging).toHaveLength(1);
  stuck.resolve();
  await until(() => expect(movesShown()).toEqual([5, 5, 5]));
});

test.each(['archiveThread', 'lockThread', 'deleteChannel'])('%s ends the posts of a thread', async (mishap) => {
  const thread = discord.startThread(here, 'plot');
  const move = busyPosts(thread);
  await drained();
  discord[mishap](thread);
  for (let count = 0; count < 3; count++) await sleep(30).then(move);
  await drained();
  expect(writes()).toEqual(['POST', 'PATCH']);
  expect(tend((world) => postOn(world, 'gazette', 1e6)).status).toBe('channel-gone');
});
