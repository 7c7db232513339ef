// Raids from outside: their public message and their panels, through the real bot.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pendingPosts } from '../../src/game/world/outbox.ts';
import { openInn } from '../support/bot.ts';
import { hallContent } from '../support/crew.ts';
import { MINUTE } from '../support/talk.ts';

const halls = hallContent();
const content = { ...halls, targets: new Map([['hall', halls.targets.get('hall')]]) };

let [inn, discord, here, there, ann, bob] = [];

beforeEach(async () => {
  inn = await openInn({ content });
  discord = inn.discord;
  [here, there] = discord.channels.map(({ id }) => id);
  [ann, bob] = ['Ann', 'Bob'].map((name) => discord.member(name));
});

afterEach(async () => {
  await inn.close();
  expect([discord.refusals, inn.logs.filter(({ level }) => level > 40)]).toEqual([[], []]);
});

const until = (check) => vi.waitFor(check, { interval: 5, timeout: 10_000 });
const drained = () => until(() => expect(inn.bot.game.tend(discord.guildId, pendingPosts)).toEqual([]));

async function boardOf(leader) {
  await drained();
  return discord.publicScreens().findLast(({ text }) => text.includes(`<@${leader.id}>`));
}

async function setOut(leader = ann, mate = bob) {
  await leader.command('raid');
  await mate.press('Join', await boardOf(leader));
  await leader.press('Start', await boardOf(leader));
  await mate.press('Your move', await boardOf(leader));
}

async function liftChest(first = ann, second = bob) {
  for (const label of ['Silver swan', 'Rope it']) await first.press(label);
  await second.command('inn');
  for (const label of ['Silver swan', 'Haul it out']) await second.press(label);
}

async function finish(...crew) {
  for (const each of crew) await each.press('Slip away', await each.command('inn'));
  return crew.at(-1).screen.text;
}

test('newcomers raid in a thread, from one public message, and have the prologue afterwards', async () => {
  const thread = discord.startThread(here, 'plot');
  for (const each of [ann, bob]) each.channelId = thread;
  await setOut();
  await liftChest();
  await finish(ann, bob);
  await drained();
  expect(discord.publicScreens()).toMatchObject([
    { channelId: thread, text: expect.stringMatching(/is over.*80 coins/s) },
  ]);
  await ann.command('inn');
  expect((await ann.press('Carry on')).text).toContain('Welcome');
});

test('two raids in one channel keep to themselves', async () => {
  const [cat, dan] = ['Cat', 'Dan'].map((name) => discord.member(name));
  await setOut();
  await setOut(cat, dan);
  expect((await cat.press('Your move', await boardOf(ann))).text).toContain('already set out');
  expect((await cat.press('distract', await boardOf(ann))).text).toContain('tray of pewter');
  await liftChest();
  expect(await finish(cat, dan)).toContain('nothing at all');
  expect(await finish(ann, bob)).toContain('80 coins');
});

test('a burst of moves makes few edits, and the last shows how things stand', async () => {
  await setOut();
  await drained();
  discord.limitRates({ requests: 2, perMs: 600 });
  const edits = () => discord.requests.filter(({ method }) => method === 'PATCH').length;
  const before = edits();
  for (let turns = 0; turns < 8; turns++) await Promise.all([ann, bob].map((each) => each.press('Let the guard pass')));
  await ann.press('A. ');
  expect((await boardOf(ann)).text).toContain(`<@${ann.id}> · 1 room`);
  expect([edits() - before < 10, discord.rateLimited]).toEqual([true, 0]);
});

test('a deleted board is posted afresh', async () => {
  await setOut();
  discord.deleteMessage((await boardOf(ann)).messageId);
  await liftChest();
  expect((await boardOf(ann)).text).toContain('hauls out');
});

test.each([
  ['deleted', (thread) => discord.deleteChannel(thread)],
  ['locked', (thread) => discord.lockThread(thread)],
])('when its thread is %s, /inn carries on, and /raid hangs the board elsewhere', async (_, lose) => {
  ann.channelId = discord.startThread(here, 'plot');
  await setOut();
  await drained();
  lose(ann.channelId);
  ann.channelId = there;
  await ann.command('inn');
  await liftChest();
  await drained();
  await ann.command('raid');
  await finish(ann, bob);
  expect(await boardOf(ann)).toMatchObject({ channelId: there, text: expect.stringContaining('80 coins') });
});

test('when its channel goes and nobody comes back, everyone is paid all the same', async () => {
  await setOut();
  await liftChest();
  discord.deleteChannel(here);
  inn.clock.now += 16 * MINUTE;
  for (const each of [ann, bob]) {
    each.channelId = there;
    expect((await each.command('inn')).text).toMatch(/ended without you.*silver swan.*split/s);
  }
});

test('a lobby that cannot be posted says so at once, and can still be played or moved', async () => {
  discord.denyPermissions(here, ['AttachFiles']);
  expect((await ann.command('raid')).text).toContain('Nobody else can join');
  ann.channelId = there;
  expect((await ann.command('raid')).text).not.toContain('Nobody else can join');
  await until(() => expect(discord.publicScreens()).toMatchObject([{ channelId: there }]));
  expect((await ann.press('Start')).text).toContain('The hall');
});

test('when the leader leaves the lobby, the next leads, and when all do it is called off', async () => {
  await ann.command('raid');
  await ann.press('Hire Honest Dobbin');
  await bob.press('Join', await boardOf(ann));
  await ann.press('Leave');
  expect((await boardOf(bob)).text).toMatch(/1 of 6/);
  await bob.press('Leave');
  await drained();
  expect(discord.publicScreens()[0].text).toContain('called off');
});

test('the raid goes on through a restart and without its leader, on the same controls', async () => {
  await setOut();
  for (const label of ['Silver swan', 'Rope it', 'Slip away']) await ann.press(label);
  await inn.restart();
  for (const label of ['Silver swan', 'Haul it out', 'Slip away']) await bob.press(label);
  expect((await boardOf(ann)).text).toMatch(/is over.*40 coins.*40 coins/s);
});
