// The grounds, through the real bot.
import { expect, test } from 'vitest';
import { sackOf } from '../../src/game/core/containers.ts';
import { mint } from '../../src/game/core/ledger.ts';
import { goTo } from '../../src/game/core/stack.ts';
import { equip } from '../../src/game/fight/body.ts';
import { openInn } from '../support/bot.ts';
import { contentWith } from '../support/talk.ts';

async function strolling(inn, prepare = (_turn) => {}) {
  const ann = inn.discord.member('Ann');
  const find = (pattern) => ann.screen.controls.find(({ label }) => pattern.test(label));
  async function press(...patterns) {
    for (const each of patterns) await ann.use(find(each) ?? expect.fail(`No ${each} under:\n${ann.screen.text}`));
    return ann.screen.text;
  }
  await ann.command('inn');
  await ann.press('Skip');
  inn.bot.game.play(inn.discord.guildId, ann.id, (session) =>
    session.attempt((turn) => {
      prepare(turn);
      goTo(turn, 'stroll');
    }),
  );
  await ann.command('inn');
  return { ann, find, press };
}

test('a fish is caught, cooked and served', async () => {
  const content = contentWith({}, { fishing: { runs: 0 }, cooking: { roar: [9, 9] } });
  const loot = new Map([...content.loot, ['river', { perch: 1 }], ['garden', { 'wild-garlic': 1 }]]);
  await using inn = await openInn({ content: { ...content, loot } });
  const { press } = await strolling(inn);
  await press(/Out to the yard/, /jetty/, /^Fish/, /^1\. Small/);
  expect(await press(/^Wind/, /^Wind/, /^Wind/)).toContain('Into the larder: **perch**');
  await press(/Pack up/, /kitchen garden/, /Forage/, /^1\. .* safe/, /^Keep/, /Walk on/);
  await press(/back door/, /To the ground floor/, /The kitchen/, /^Cook/, /Fried perch · ready/);
  await inn.restart();
  expect(await press(/^Roar/)).toContain('**fried perch ×2**');
  await press(/^Back/, /common room|Work the room/i, /^Serve/, /^Fried perch ×2/);
  expect(await press(/^1\. /)).toMatch(/finishes the \*\*fried perch\*\*.*sleep \+3 · trust \+1/);
  expect([inn.logs, inn.discord.refusals]).toEqual([[], []]);
});

test('the Mower falls to good gear, and drops the scythe', async () => {
  const content = contentWith();
  const foes = new Map([...content.foes, ['mower', { ...content.foes.get('mower'), drops: { scythe: 100 } }]]);
  await using inn = await openInn({ content: { ...content, foes } });
  const gear = ['cavalry-sabre', 'mail-shirt', 'mourners-hood', 'mourners-gloves', 'mourners-boots'];
  const { ann, find, press } = await strolling(inn, (turn) => {
    for (const item of gear) equip(turn, mint(turn, item, sackOf(turn), 'gift'));
  });
  expect(await press(/Out to the yard/, /lych-gate/, /To the graveyard/, /mausoleum/, /Look inside/)).toContain(
    'scythe',
  );
  await press(/^Fight the Mower/);
  while (find(/^Strike/)) await press(/great swing/.test(ann.screen.text) ? /^Parry/ : /^Strike/);
  expect(await press(/Take the scythe/, /Carry on/, /Look inside/)).toContain('**5 puff**');
  expect((await ann.command('sack')).controls.map(({ label }) => label).join()).toMatch(/scythe/i);
  expect([inn.logs, inn.discord.refusals]).toEqual([[], []]);
});
