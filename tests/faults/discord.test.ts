// Discord's errors and outages, as the whole bot meets them. tests/discord/ has the rest of its error codes.
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { postOn } from '../../src/game/world/outbox.ts';
import type { Member, StandIn } from '../../src/playground/stand-in.ts';
import { openInn } from '../support/bot.ts';
import { move, revisionOn } from '../support/moves.ts';

let inn: Awaited<ReturnType<typeof openInn>>;
let discord: StandIn;
let ann: Member;
let admin: Member;
let revision: number;

beforeEach(async () => {
  inn = await openInn();
  discord = inn.discord;
  [ann, admin] = [discord.member('Ann'), discord.member('Admin', { admin: true })];
  revision = revisionOn(await ann.command('inn'));
});

afterEach(async () => {
  await inn.close();
  expect(discord.refusals).toEqual([]);
});

const board = () => inn.bot.game.tend(discord.guildId, (world) => postOn(world, 'board'));
const posts = () => discord.requests.filter(({ path }) => path.startsWith('/channels'));
const setUp = () => admin.command('admin setup', { channel: admin.channelId });
const hung = () => expect.poll(() => discord.publicScreens(), { timeout: 5000 }).toHaveLength(1);
const interactionToken = () => discord.requests.findLast(({ path }) => path.endsWith('/callback')).path.split('/')[3];

test.each([
  [40_060, 400, 1],
  [50_027, 401, 1],
  [10_015, 404, 1],
  [0, 503, 4],
])('an answer refused with %i (%i) is logged once, and the next click redraws', async (code, status, times) => {
  discord.failNext({ route: /callback/, status, code, times });
  move(ann).catch(() => {});
  await expect.poll(() => inn.logs).toMatchObject([{ level: 40 }]);
  expect(JSON.stringify(inn.logs)).not.toContain(interactionToken());
  expect(revisionOn(await move(ann))).toBe(revision + 1);
  // The bot's own token still works.
  await setUp();
  await hung();
});

test.each([429, 502])('an answer that meets a %i still arrives, and its move is made once', async (status) => {
  discord.failNext({ route: /callback/, status, retryAfter: 0.1 });
  expect(revisionOn(await move(ann))).toBe(revision + 1);
  expect(inn.logs).toEqual([]);
});

test.each([false, true])('a post waits out a 429 (global: %s) and appears once, while play goes on', async (global) => {
  discord.failNext({ route: /POST \/channels/, status: 429, global });
  await setUp();
  await expect.poll(() => discord.rateLimited).toBe(1);
  await move(ann);
  expect(discord.publicScreens()).toEqual([]);
  await hung();
  expect(posts()).toHaveLength(2);
});

test.each([
  [10_004, 404, 'channel-gone'],
  [50_035, 400, 'live'],
])('a post refused with %i is not tried again', async (code, status, left) => {
  discord.failNext({ route: /POST \/channels/, status, code });
  await setUp();
  await expect.poll(() => inn.logs).toHaveLength(1);
  await sleep(100);
  expect([posts().length, board().status]).toEqual([1, left]);
  expect(revisionOn(await move(ann))).toBe(revision + 1);
});

test.each([4000, 1006])('a click made while the gateway is down (%i) is answered once it resumes', async (code) => {
  discord.dropGateway(code);
  expect(revisionOn(await move(ann))).toBe(revision + 1);
  expect(discord.logins.map(({ kind }) => kind)).toEqual(['identify', 'resume']);
  expect(inn.logs).toEqual([]);
});

test('each loss of a permission is named to one admin, once, and private play goes on', async () => {
  await setUp();
  await hung();
  for (const [permission, name, phase] of [
    ['AttachFiles', 'Attach Files', 'day'],
    ['ViewChannel', 'View Channel', 'evening'],
  ]) {
    discord.denyPermissions(admin.channelId, [permission]);
    await admin.command('admin phase', { to: phase });
    await expect.poll(() => board().status).toBe('forbidden');
    expect(await ann.command('inn')).toMatchObject({ picture: {}, text: expect.not.stringContaining(name) });
    expect((await admin.command('inn')).text).toContain(`lacks **${name}** in <#${admin.channelId}>`);
    expect((await admin.command('inn')).text).not.toContain(name);
    discord.restorePermissions(admin.channelId);
    await expect.poll(() => board().status).toBe('live');
  }
});

test("an unexpected error is one line of the log, with neither the bot's token nor an interaction's", async () => {
  const url = `${discord.apiUrl}/v10/interactions/1/${interactionToken()}/callback`;
  const secrets = [discord.token, interactionToken()];
  const cause = new Error(`Bot ${discord.token} could not reach ${url}`);
  vi.spyOn(inn.bot.game, 'play').mockThrowOnce(Object.assign(new Error('Oops', { cause }), { request: { secrets } }));
  const { text } = await move(ann);
  expect(inn.logs).toMatchObject([{ level: 50, err: { stack: expect.stringContaining('could not reach') } }]);
  expect(text).toContain(inn.logs[0].reference);
  for (const secret of secrets) expect(JSON.stringify(inn.logs)).not.toContain(secret);
});
