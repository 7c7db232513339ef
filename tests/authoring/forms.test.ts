import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { iconsFor } from '../../src/authoring/suggestions.ts';
import { lodgers } from '../../src/game/world/guests.ts';
import { BUFTON, exported, fillIn, install, openOffice, owl, said } from './desk.ts';

let office: Awaited<ReturnType<typeof openOffice>>;
beforeAll(async () => {
  office = await openOffice();
});
afterEach(() => office.expectNoComplaints());
afterAll(() => office.close());

test('one form makes a guest who talks, checks in, and goes with all that is theirs', async () => {
  const { ada, tend } = await office.server();
  const made = await fillIn(ada, 'guest', BUFTON);
  expect(made.picture.alt).toBe('Colonel Bufton, with a golden duck.');
  expect((await ada.press('Talk')).text).toContain(BUFTON.Greeting);
  expect((await ada.press('Anything')).text).toMatch(/without the duck[\s\S]*under the pillow/);
  for (const label of ['Leave', 'Done', 'Check in tonight', 'Back', 'Check in tonight']) await ada.press(label);
  expect(tend(lodgers).filter(({ person }) => person === 'colonel-bufton')).toHaveLength(1);
  await ada.command('content remove', { entry: 'people.colonel-bufton' });
  await ada.press('Apply');
  expect(await exported(ada)).toBeUndefined();
});

test('a new entry never replaces one, and any name will do', async () => {
  const { ada } = await office.server();
  for (const Name of ['Landlady', 'World', '猫', '@everyone **', '@everyone **'])
    await fillIn(ada, 'guest', { ...BUFTON, Name });
  expect(ada.screen.text).toContain('\\@everyone \\*\\*');
  expect((await exported(ada)).match(/(?<=^\[people\.)[^.\]]*(?=\])/gm).join()).toMatch(
    /^landlady-2,world-2,guest-\w+,everyone,everyone-2$/,
  );
});

test('editing keeps what the form does not ask, and does not silently undo another admin', async () => {
  const { ada, bea } = await office.server();
  await fillIn(ada, 'guest', BUFTON);
  await ada.press('Another face');
  const before = await exported(ada);
  for (const admin of [ada, bea]) await admin.command('content edit', { entry: 'people.colonel-bufton' });
  await ada.submit({ Greeting: 'Halt.' });
  expect((await bea.submit({ Secret: 'Quack.' })).text).toContain('got there first');
  expect(await exported(ada)).toBe(before.replace(BUFTON.Greeting, 'Halt.'));
});

test('a refused form opens again with what was typed', async () => {
  const { ada } = await office.server();
  const shop = { Name: 'The Back Step', Keeper: 'potboy', Greeting: 'No refunds.', Wares: 'turnpi, 3\nSpyglass' };
  expect(said(await fillIn(ada, 'shop', shop))).toContain('did you mean "turnip"');
  const { fields } = (await ada.press('Try again')).form;
  expect([fields.Wares.value, fields.Keeper.value]).toEqual([shop.Wares, ['potboy']]);
  await ada.submit({ Wares: 'turnip, 3\nSpyglass' });
  expect(JSON.stringify((await ada.press('Preview')).controls)).toMatch(/spyglass/i);
});

test('an item can be given another icon, and leaves its loot table when it goes', async () => {
  const { ada } = await office.server();
  await fillIn(ada, 'item', { Name: 'odd boot', Look: 'Left.', Worth: '2', 'Found in the luggage of': 'kit' });
  await ada.press('1.');
  expect(await exported(ada)).toMatch(new RegExp(`"${iconsFor('odd boot')[1]}"[^]*odd-boot = 2`));
  await ada.command('content remove', { entry: 'odd-boot' });
  await ada.press('Apply');
  expect(await exported(ada)).toBeUndefined();
});

test('an NPC is met by players at once', async () => {
  const { ada, player } = await office.server();
  await fillIn(ada, 'npc', { Name: 'Old Noll', Place: 'The yard', Says: 'Mind the soot.' });
  expect((await player.command('talk', { to: 'Noll' })).text).toContain('Mind the soot.');
});

test('what has no form of its own is edited as TOML, or as a file if it is long', async () => {
  const { ada } = await office.server();
  await install(ada, owl());
  await ada.command('content edit', { entry: 'materials.cloth' });
  await ada.submit({ TOML: owl(7) });
  expect(await exported(ada)).toBe(owl(7));
  expect((await ada.command('content edit', { entry: 'dialogs.landlady' })).files[0].name).toBe('landlady.toml');
  expect((await ada.command('content remove', { entry: 'items.turnip' })).text).toContain('came with the inn');
});

test.each([
  ['a golden duck', 'duck'],
  ['crown of the seven kings', 'crown'],
  ['Grandmother’s teapots', 'teapot'],
])('%s suggests a %s', (name, icon) => expect(iconsFor(name)[0]).toContain(icon));
