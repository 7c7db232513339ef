// Trades, settings, the admin tools and /privacy from outside, through the real bot.
import { REST } from 'discord.js';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pendingPosts } from '../../src/game/world/outbox.ts';
import type { Member, StandIn } from '../../src/playground/stand-in.ts';
import { openInn } from '../support/bot.ts';
import { contentWith, DAY } from '../support/talk.ts';
import { tablesWith } from './keeping-inn.ts';

const fair = { name: 'the fair', text: 'Geese.', begins: 'day', chance: 1, lasts: 2, when: { day: 900 } };
const content = contentWith({ pack: { events: { fair } } });

const requests = vi.spyOn(REST.prototype, 'request');

let inn: Awaited<ReturnType<typeof openInn>>;
let discord: StandIn;
let [admin, ann, bob]: Member[] = [];

beforeEach(async () => {
  requests.mockClear();
  inn = await openInn({ content });
  discord = inn.discord;
  [admin, ann, bob] = [discord.member('Admin', { admin: true }), discord.member('Ann'), discord.member('Bob')];
  for (const who of [ann, bob]) await who.press('Skip', await who.command('inn'));
});

afterEach(async () => {
  await inn.close();
  expect(discord.refusals).toEqual([]);
});

const tend = (work) => inn.bot.game.tend(discord.guildId, work);
const drained = () => vi.waitFor(() => expect(tend(pendingPosts)).toEqual([]), { interval: 5, timeout: 10_000 });
const order = async (subcommand, values) => (await admin.command(`admin ${subcommand}`, values)).text;
const grant = (who, item, quantity) => order('give', { player: who.id, item, quantity });
const pings = () => requests.mock.calls.flatMap(([{ body }]) => body?.allowed_mentions?.users ?? []);

async function posted() {
  await drained();
  return discord.publicScreens();
}

test('a trade is one public message that pings nobody, and outlives a restart', async () => {
  await grant(ann, 'pocket-watch', 1);
  await grant(bob, 'coins', 30);
  await ann.command('trade', { player: bob.id });
  await ann.press('watch');
  await bob.press('Your side', (await posted())[0]);
  await bob.press('25 coins');
  await bob.press('Confirm');
  await inn.restart();
  expect((await ann.press('Confirm')).text).toContain('terms changed');
  expect((await ann.press('Confirm')).text).toContain('Done');
  expect(await posted()).toMatchObject([{ text: expect.stringMatching(/Done.*watch.*25 coins/s), controls: [] }]);
  expect((await bob.command('sack')).text).toContain('watch');
  expect([pings(), inn.logs]).toEqual([[], []]);
});

test('oneself, a bot and a non-player are refused by name', async () => {
  const targets = { yourself: ann.id, 'a bot': discord.botId, 'not a player': admin.id };
  for (const [reason, player] of Object.entries(targets))
    expect((await ann.command('trade', { player })).text).toContain(reason);
  expect(await posted()).toEqual([]);
});

test('a gift goes through /inn where the bot cannot post', async () => {
  discord.denyPermissions(ann.channelId, ['SendMessages']);
  await grant(ann, 'coins', 7);
  await ann.command('trade', { player: bob.id, coins: 7 });
  await vi.waitFor(() => expect(tend(pendingPosts)).toMatchObject([{ status: 'forbidden' }]));
  expect((await ann.press('Confirm')).text).toContain('cannot post here');
  await bob.press('See the trade', await bob.command('inn'));
  expect((await bob.press('Confirm')).text).toContain('A gift');
});

test('settings change during an outing without disturbing it, and reach every private screen', async () => {
  await ann.command('steal');
  const outing = await ann.use(ann.screen.controls.find(({ customId, value }) => /enter-/.test(value ?? customId)));
  await ann.press('Pictures off', await ann.command('settings'));
  const held = await ann.press('Hold still', outing);
  expect(held.text).toMatch(/in bed by candlelight/);
  expect(held.text).not.toContain('out of date');
  for (const screen of [held, await ann.command('sack'), await ann.command('inn')])
    expect(screen.picture).toBeUndefined();
  await ann.press('Pictures on', await ann.command('settings'));
  await ann.press('Hide me');
  expect((await ann.press('Done')).picture).toBeDefined();
  expect(tend(({ db }) => db.$client.prepare('select settings from players').pluck().all())).toContain('hidden');
});

test('a reminder pings once, only someone who asked, and not again until they have played', async () => {
  const spendCandle = async (who) => {
    await who.command('inn');
    await who.command('steal');
    await who.use(who.screen.controls.find(({ customId, value }) => /enter-/.test(value ?? customId)));
    await who.press('Slip away');
  };
  const dusks = async (n) => {
    for (let i = 0; i < n; i++) {
      inn.clock.now += DAY;
      await drained();
    }
  };
  await ann.press('Remind me', await ann.command('settings'));
  for (const who of [ann, bob]) await spendCandle(who);
  await dusks(4);
  expect(pings()).toEqual([ann.id]);
  expect(await posted()).toMatchObject([{ channelId: ann.channelId, text: expect.stringContaining('candles are in') }]);
  await spendCandle(ann);
  await dusks(2);
  expect(pings()).toEqual([ann.id, ann.id]);
});

test('an order that cannot be carried out says why, and is not in the log', async () => {
  expect(await grant(ann, 'pocket-wacth', 1)).toContain('Did you mean **pocket-watch**');
  expect(await grant(ann, 'cheese', 0)).toContain('whole number');
  expect(await grant(ann, 'cheese', 11)).toContain('room for only 10');
  expect(await grant({ id: discord.botId }, 'cheese', 1)).toContain('a bot');
  expect(await grant(admin, 'cheese', 1)).toContain('not a player');
  expect(await order('take', { player: ann.id, item: 'coins' })).toContain('They have none');
  expect(await order('spawn', { what: 'landlady' })).toContain('here already');
  expect(await order('flag', { action: 'set', name: 'paid' })).toContain('Say whose');
  expect(await order('flag', { action: 'set', name: 'wrold:paid' })).toContain('**world**');
  expect(await order('audit')).toMatch(/books balance.*No admin has done a thing/s);
});

test('every act is in the audit log, which is paged', async () => {
  expect((await admin.suggest('admin give', 'item', 'coins'))[0].value).toBe('coins');
  await order('setup', { channel: admin.channelId });
  await order('phase', { to: 'day' });
  await order('clock', { paused: true });
  await order('spawn', { what: (await admin.suggest('admin spawn', 'what', 'the fair'))[0].value });
  expect(await order('status')).toContain('Geese');
  const flags = [
    { name: 'paid', player: ann.id },
    { name: 'landlady:paid', player: ann.id },
    { name: 'area:paid', area: 'yard' },
    { name: 'world:paid' },
  ];
  for (const flag of flags) await order('flag', { action: 'set', ...flag });
  expect(await order('flag', { action: 'show' })).toMatch(/world:paid.*area:paid \(yard\)/);
  for (const flag of flags) {
    expect(await order('flag', { action: 'show', ...flag })).toContain('is set');
    await order('flag', { action: 'clear', ...flag });
    expect(await order('flag', { action: 'show', ...flag })).toContain('is clear');
  }
  expect(await order('audit')).toMatch(/cleared the flag world:paid.*started the event.*stopped the clock/s);
  expect((await admin.press('Older')).text).toMatch(/turned the clock on to day.*hung the board/s);
});

test('a reset asks first, checks the permission again, and works once', async () => {
  await grant(ann, 'coins', 5);
  const ask = () => admin.command('admin reset', { player: ann.id });
  const prompts = [await ask(), await ask(), await ask()];
  const demoted = discord.member('Admin', { admin: false });
  expect((await demoted.press('Reset them', prompts[0])).text).toContain('Manage Server');
  expect((await ann.command('inn')).text).toContain('5 coins');
  await admin.press('Reset them', prompts[1]);
  await ann.press('Skip', await ann.command('inn'));
  expect((await admin.press('Reset them', prompts[2])).text).toContain('done already');
  expect((await order('audit')).match(/ reset /g)).toHaveLength(1);
});

test('/privacy exports what is stored, and deletes it on confirmation', async () => {
  await grant(ann, 'cheese', 2);
  await ann.command('trade', { player: bob.id });
  await drained();
  const { files } = await ann.press('Export', await ann.command('privacy'));
  const data = JSON.parse(files[0].bytes.toString());
  expect(data).toMatchObject({
    user_id: ann.id,
    things: { sack: ['cheese', 'cheese'] },
    trades: [{}],
    admin_acts: [{}],
  });
  expect([data.ledger.length, data.guests]).toEqual([2, undefined]);
  await ann.press('Delete my data', await ann.press('Back'));
  expect(tend((world) => tablesWith(ann.id, world))).toContain('players');
  await ann.press('Delete it all');
  expect((await posted())[0].text).toContain(`Somebody and <@${bob.id}> keep what they had`);
  await ann.command('privacy');
  expect(tend((world) => tablesWith(ann.id, world))).toEqual([]);
  expect(await order('audit')).toMatch(/books balance.*to somebody/s);
});
