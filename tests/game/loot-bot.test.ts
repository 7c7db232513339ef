// Selling and banking through the real bot.
import { afterAll, expect, test } from 'vitest';
import { sackOf } from '../../src/game/core/containers.ts';
import { mint, pay } from '../../src/game/core/ledger.ts';
import { skipTo } from '../../src/game/world/advance.ts';
import { openInn } from '../support/bot.ts';

const inn = await openInn();
afterAll(async () => {
  await inn.close();
  expect([inn.logs, inn.discord.refusals]).toEqual([[], []]);
});

const change = (member, work) => inn.bot.game.play(inn.discord.guildId, member.id, (session) => session.attempt(work));

function thief(name, coins, ...loot) {
  const member = inn.discord.member(name);
  change(member, (turn) => {
    turn.player.prologue = 'done';
    pay(turn, member.id, coins, 'tip');
    for (const item of loot) mint(turn, item, sackOf(turn), 'theft', { takenFrom: 1 });
  });
  return member;
}

test('a bulk sale asks about what is precious, and a doubled click sells once', async () => {
  const ann = thief('Ann', 0, 'pocket-watch', 'pocket-watch', 'crystal-ball');
  await ann.command('shop');
  const asking = await ann.press('Sell everything');
  expect(asking.text).toContain('a crystal ball (precious)');
  expect((await ann.press('Keep those')).text).toContain('pocket watch ×2, for **30 coins**');
  await ann.press('Sell everything');
  await Promise.all([ann.press('Sell for 132'), ann.press('Sell for 132')]);
  expect((await ann.command('shop')).text).toContain('**162 coins** in your purse');
});

test('a search takes what is in the sack and the purse, and nothing from the bank', async () => {
  const bob = thief('Bob', 200, 'pocket-watch', 'spyglass');
  await bob.command('shop');
  for (const label of ['The bank', 'Put in 100 coins', 'Pocket watch']) await bob.press(label);
  change(bob, (turn) => Object.assign(turn.player, { suspicion: 20 }));
  inn.bot.game.tend(inn.discord.guildId, (world) => skipTo(world, 'day'));
  await bob.command('shop');
  expect((await bob.press('The bank')).text).toContain('**100 coins** in the bank · 💰 **90 coins**');
  await bob.press('1. Pocket watch');
  const { text } = await bob.command('sack');
  expect(text).toContain('pocket watch');
  expect(text).not.toContain('spyglass');
});
