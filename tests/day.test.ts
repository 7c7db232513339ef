// A whole day at the inn, through the real bot: the evening tells on the night, and the night on the morning.
import { expect, test, vi } from 'vitest';
import { seedState } from '../src/game/core/chance.ts';
import { keptFor } from '../src/game/world/guests.ts';
import { openInn } from './support/bot.ts';
import { CERTAIN, plant } from './support/robbery.ts';
import { contentWith } from './support/talk.ts';

/** The shipped game, with luck taken out of everything but the prize's own odds. */
function luckless() {
  const content = contentWith(
    {},
    {
      ...CERTAIN,
      sleep: { full: 40, deep: [900, 900] },
      chores: { moments: 200 },
      listening: { riskPerLine: 0 },
      charming: { fails: 0 },
    },
  );
  const accusation = structuredClone(content.dialogs.get('accusation'));
  for (const { gamble } of accusation.nodes.flatMap(({ options = [] }) => options)) if (gamble) gamble.fails = 0;
  return { ...content, dialogs: new Map([...content.dialogs, ['accusation', accusation]]) };
}

test('serve, overhear, charm, steal, be accused, talk one’s way out, and hear about it', async () => {
  await using inn = await openInn({ content: luckless(), seed: 1 });
  const { discord } = inn;
  const [admin, ann] = [discord.member('Admin', { admin: true }), discord.member('Ann')];
  const find = (pattern) =>
    ann.screen.controls.find(({ label, description }) => pattern.test(`${label} ${description}`));
  const press = (pattern) => ann.use(find(pattern) ?? expect.fail(`No ${pattern} under:\n${ann.screen.text}`));
  await admin.command('admin setup', { channel: discord.channels[0].id });
  await ann.command('inn');
  await ann.press('Skip');
  await ann.command('talk', { to: 'landlady' });

  await admin.command('admin phase', { to: 'evening' });
  await ann.command('inn');
  await press(/^Leave/);
  await press(/^Back/);
  await press(/^Work the room/);
  const mark = inn.bot.game.tend(discord.guildId, (world) => {
    // The prologue has given away the secret of one of them.
    const told = world.db.$client.prepare('select guest_id from secrets').pluck().all();
    const guest = keptFor(world, ann.id).find(({ id }) => !told.includes(id));
    plant(world, guest.id, { odds: 12 });
    return guest;
  });
  await press(/^Serve/);
  await press(/^Stew/);
  expect((await ann.press(mark.name)).text).toContain('sleep +');
  if (!find(/ordered:/)) await press(/^Ale/);
  expect((await press(/ordered:/)).text).toMatch(/leaves \*\*\d+ coins?/);
  await press(/^Put down/);

  await press(/^Eavesdrop/);
  const loves = new RegExp(`${mark.name.split(' ')[0]}\\s❤️`);
  while (!loves.test(ann.screen.text)) await press(/^(Bar|Hearth|Tables)/);
  await press(/^Move on/);
  await press(new RegExp(`${mark.name}.* Loves`));
  await press(/ Loves /);
  const secret = 'has **a pocket watch** under the pillow';
  expect((await press(/^Brought anything/)).text).toContain(secret);
  expect((await ann.command('journal')).text).toContain(secret);

  await admin.command('admin phase', { to: 'night' });
  await inn.restart();
  await ann.command('steal');
  expect((await press(new RegExp(`^${mark.room}`, 'i'))).text).toContain(`${secret}. Its odds are halved.`);
  await press(/^Feel under the pillow/);
  // Waiting makes up the sleep that was spent, so only the prize's own odds are left.
  if (find(/^Hold still/)) await press(/^Hold still/);
  // Fresh dice, so that this roll does not hang on how many the content has spent.
  inn.bot.game.tend(discord.guildId, (world) => Object.assign(world.inn, { random: seedState(1) }));
  await press(/^Take the pocket watch.* 6% wakes/);
  await press(/^Slip away/);

  await admin.command('admin phase', { to: 'day' });
  await press(/^Later/);
  const suspicion = () => Number(/Suspicion (\d+)/.exec(ann.screen.text)?.[1] ?? 0);
  const accused = suspicion();
  expect(ann.screen.text).toContain(`**${mark.name}** has missed a pocket watch`);
  await press(/^Face/);
  await press(/^Deny it/);
  await press(/^Leave/);
  expect(suspicion()).toBeLessThan(accused);

  const { text } = await ann.command('talk', { to: 'landlady' });
  const remarks = luckless()
    .dialogs.get('landlady')
    .nodes.find(({ id }) => id === 'talked').text;
  expect(remarks.filter((remark) => text.includes(remark))).toHaveLength(1);
  const mislaid = expect.stringContaining(`${mark.name} has mislaid a pocket watch`);
  await vi.waitFor(() => expect(discord.publicScreens().map((screen) => screen.text)).toContainEqual(mislaid), 10_000);
  expect([inn.logs, discord.refusals]).toEqual([[], []]);
});
