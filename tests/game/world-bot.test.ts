// The living inn from outside: its public messages and its commands, through the real bot.
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pendingPosts } from '../../src/game/world/outbox.ts';
import type { Member, StandIn } from '../../src/playground/stand-in.ts';
import { openInn } from '../support/bot.ts';
import { contentWith, MINUTE } from '../support/talk.ts';

const CALENDAR_DAY = 86_400_000;
const cock = { name: 'Cockcrow', text: 'The cock crew.', begins: 'day', chance: 100, lasts: 1 };
const content = contentWith({ pack: { events: { cock } } }, { clock: { dayMinutes: 100 } });

let inn: Awaited<ReturnType<typeof openInn>>;
let discord: StandIn;
let admin: Member;
let here: string;
let there: string;

beforeEach(async () => {
  inn = await openInn({ content });
  discord = inn.discord;
  [here, there] = discord.channels.map(({ id }) => id);
  admin = discord.member('Admin', { admin: true });
});

afterEach(async () => {
  await inn.close();
  expect(discord.refusals).toEqual([]);
});

const until = (check) => vi.waitFor(check, { interval: 5, timeout: 10_000 });
const drained = () => until(() => expect(inn.bot.game.tend(discord.guildId, pendingPosts)).toEqual([]));
const writes = () => discord.requests.filter(({ path }) => path.startsWith('/channels')).map(({ method }) => method);
const gazettes = () => discord.publicScreens().filter(({ text }) => text.includes('Gazette'));

async function run(subcommand, values) {
  const { text } = await admin.command(`admin ${subcommand}`, values);
  await drained();
  return text;
}

test('the gazette is one message a day of the calendar, edited as things happen', async () => {
  await run('setup', { channel: here });
  for (let dawn = 0; dawn < 3; dawn++) await run('phase', { to: 'day' });
  expect(gazettes().map(({ text }) => text.match(/The cock crew/g).length)).toEqual([3]);
  inn.clock.now += CALENDAR_DAY;
  await run('phase', { to: 'day' });
  expect(gazettes().map(({ text }) => text.match(/The cock crew/g).length)).toEqual([3, 1]);
});

test.each([
  ['moved', () => {}],
  ['rehung after its channel was deleted', () => discord.deleteChannel(here)],
])('the gazette follows a board that is %s', async (_, mishap) => {
  await run('setup', { channel: here });
  await run('phase', { to: 'day' });
  mishap();
  admin.channelId = there;
  await run('phase', { to: 'day' });
  await run('setup', { channel: there });
  await run('phase', { to: 'day' });
  expect(gazettes()).toMatchObject([{ channelId: there }]);
});

test('a month of downtime costs one post', async () => {
  await run('setup', { channel: here });
  await run('phase', { to: 'day' });
  const before = writes().length;
  await inn.bot.stop();
  inn.clock.now += 30 * CALENDAR_DAY;
  await inn.restart();
  await until(() => expect(discord.publicScreens()[0].text).toContain('dozing'));
  await drained();
  await sleep(30);
  expect(writes().slice(before)).toEqual(['PATCH']);
});

test('/admin clock changes the length of the day, and keeps the time of day', async () => {
  const dawnIn = (text) => (Number(/Dawn <t:(\d+)/.exec(text)[1]) * 1000 - inn.clock.now) / MINUTE;
  expect(dawnIn(await run('clock'))).toBe(50);
  inn.clock.now += 25 * MINUTE;
  expect(dawnIn(await run('clock', { minutes: 20 }))).toBe(5);
  inn.clock.now += 5 * MINUTE;
  expect(await run('status')).toMatch(/Day 2\..*20 minutes/s);
});

test('/admin clock stops the clock, which /admin phase still turns, and starts it where it stood', async () => {
  await run('clock', { paused: true });
  inn.clock.now += 30 * CALENDAR_DAY;
  await inn.restart();
  expect(await run('status')).toMatch(/Night of day 1\..*stopped/s);
  expect(await run('phase', { to: 'evening' })).toMatch(/Evening of day 2\..*once the clock runs again/);
  inn.clock.now += CALENDAR_DAY;
  const nightfall = (inn.clock.now + 25 * MINUTE) / 1000;
  expect(await run('clock', { paused: false })).toContain(`Evening of day 2.** Nightfall <t:${nightfall}:R>`);
});

test('/admin status counts the players, and names the trouble with a board', async () => {
  const ann = discord.member('Ann');
  await ann.command('inn');
  await ann.press('Take the candle');
  expect(await run('status')).toMatch(/1 player.*1 out stealing.*no board/s);
  await run('setup', { channel: there });
  expect(await run('status')).toContain(`hangs in <#${there}>`);
  discord.deleteChannel(there);
  await run('phase', { to: 'day' });
  expect(await run('status')).toContain('channel is gone');
});

test('/talk finds someone by what autocomplete gives, or by what is typed, and else shows who is about', async () => {
  const ann = discord.member('Ann');
  const { name } = content.people.get('landlady');
  const heading = async (to) => (await ann.command('talk', { to })).text.split('\n')[0];
  expect((await ann.suggest('talk', 'to', '')).length).toBeGreaterThan(5);
  expect(await ann.suggest('talk', 'to', 'zzz')).toEqual([]);
  const [choice] = await ann.suggest('talk', 'to', 'LANDL');
  for (const to of [choice.value, choice.name, name.toLowerCase(), 'the landlady'])
    expect(await heading(to)).toContain(name);
  // The last two are parts of what autocomplete gives for somebody else.
  for (const to of ['**zzz** @everyone', 'talk-guest.', 'talk-land']) {
    expect(await heading(to)).toContain('Who is about');
    expect(ann.screen.text).toMatch(/Nobody .*is about just now/);
  }
  expect(inn.logs).toEqual([]);
});
