import { expect, test } from 'vitest';
import { Whim } from '../../bench/whim.ts';
import { openInn } from '../support/bot.ts';

const COMMANDS = ['talk', 'steal', 'raid', 'sack', 'shop', 'journal', 'top', 'settings', 'help', 'privacy'];

test('every command answers with a way on, in the prologue and in whatever state play comes to', async () => {
  await using inn = await openInn();
  const [ann, whim] = [inn.discord.member('Ann'), new Whim(4)];
  await ann.command('inn');
  await ann.press('Take the candle');
  const titles = new Set();
  for (let round = 0; round < 80; round++) {
    const command = COMMANDS[round % COMMANDS.length];
    titles.add((await ann.command('inn')).text.split('\n')[0]);
    expect((await ann.command(command)).controls, `/${command}`).not.toEqual([]);
    await ann.command('inn');
    for (let click = 0; click < 3; click++) await ann.use(whim.chance.pick(ann.screen.controls));
    inn.clock.now += 4 * 60_000;
  }
  expect(titles.size).toBeGreaterThan(10);
  expect([inn.logs, inn.discord.refusals]).toEqual([[], []]);
});
