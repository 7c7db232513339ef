import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { Checker } from '../../src/authoring/checker.ts';
import { KEPT_VERSIONS } from '../../src/authoring/versions.ts';
import { MOST_BYTES, MOST_ENTRIES } from '../../src/content/limits.ts';
import { loadShipped } from '../../src/content/load.ts';
import { sackOf } from '../../src/game/core/containers.ts';
import { mint } from '../../src/game/core/ledger.ts';
import { openTurn } from '../../src/game/core/turn.ts';
import { shipped } from '../../src/package-root.ts';
import { livePack, packVersions } from '../../src/store/schema/packs.ts';
import { exported, install, openOffice, owl, said, upload } from './desk.ts';

let office: Awaited<ReturnType<typeof openOffice>>;
beforeAll(async () => {
  office = await openOffice();
});
afterEach(() => office.expectNoComplaints());
afterAll(() => office.close());

const owlIn = (tend) => tend(({ content }) => content.items.get('owl')?.value);
const doorman = (...answers) => `entry_node_id = 0
nodes = [
  { type = "Lines", id = 0, text = "Wipe your “böots”.", next_node_id = 1 },
  { type = "Responses", id = 1, options = [${answers.map((text) => `{ text = "${text}", next_node_id = 2 }`)}] },
  { type = "Lines", id = 2, text = "Hm.", next_node_id = -1 },
]`;

test('nothing changes until Apply, and then only for that server', async () => {
  const [{ ada, tend }, other] = [await office.server(), await office.server()];
  const staged = await upload(ada, owl() + owl(1, 'turnip'));
  expect(staged.text).toMatch(/Adds\*\* items.owl\n.*Replaces the shipped\*\* items.turnip/);
  expect(owlIn(tend)).toBeUndefined();
  await ada.press('Apply');
  expect(owlIn(tend)).toBe(36);
  expect(other.tend(({ content }) => content.items)).toBe(loadShipped().items);
  expect(await other.ada.suggest('content preview', 'item', 'owl')).not.toContainEqual(
    expect.objectContaining({ value: 'owl' }),
  );
  expect((await ada.suggest('content preview', 'item', 'owl'))[0].value).toBe('owl');
});

test("the second of two admins is shown the first's change, and must apply again", async () => {
  const { ada, bea, tend } = await office.server();
  await upload(bea, owl(2));
  await install(ada, owl(1) + owl(5, 'other'));
  expect((await bea.press('Apply')).text).toMatch(new RegExp(`<@${ada.id}> uploaded[^]*Replaces\\*\\* items.owl`));
  expect(owlIn(tend)).toBe(1);
  await bea.press('Apply');
  expect([owlIn(tend), await exported(ada)]).toEqual([2, `${owl(2)}\n${owl(5, 'other')}`]);
});

test('rolling back can be undone, and only so many versions are kept', async () => {
  const { ada, tend } = await office.server();
  for (let value = 1; value <= KEPT_VERSIONS + 1; value++) await install(ada, owl(value));
  expect((await ada.command('content rollback', { version: 1 })).text).toContain('no version 1');
  await ada.press('0: only');
  await ada.press('Apply');
  expect(owlIn(tend)).toBeUndefined();
  await ada.command('content rollback');
  await ada.press('Apply');
  expect(owlIn(tend)).toBe(KEPT_VERSIONS + 1);
});

test('what a player holds keeps its name and worth when its definition goes', async () => {
  const { ada, player, tend } = await office.server();
  await install(ada, owl());
  tend((world) => mint(world, 'owl', sackOf(openTurn(world, player.id)), 'gift'));
  await ada.command('content remove', { entry: 'owl' });
  await ada.press('Apply');
  expect((await player.command('sack')).text).toMatch(/stuffed owl[\s\S]*36 coins/);
});

test('an old control never picks a different response', async () => {
  const { ada } = await office.server();
  await install(ada, doorman('Yes.', 'No.'), 'doorman.toml');
  const before = await ada.command('content preview', { dialog: 'doorman' });
  await install(ada, doorman('Never.', 'Yes.'), 'doorman.toml');
  expect((await ada.press('No.', before)).text).not.toContain('You:');
  expect((await ada.press('Yes.')).text).toContain('You: Yes.');
});

test('a file as Notepad saves it loads as the clean one does', async () => {
  const [one, other] = [await office.server(), await office.server()];
  expect((await upload(one.ada, doorman('Yes.'), 'old-tom-1.toml')).text).toContain('nobody speaks');
  await one.ada.press('Apply');
  await install(other.ada, `\ufeff${doorman('Yes.').replaceAll('\n  ', '\r\n\t')}`, 'Old Tom (1).TOML');
  expect(await exported(other.ada)).toBe(await exported(one.ada));
});

test.each([
  ['an empty file', '', 'empty'],
  ['another encoding', Buffer.from(`\ufeff${owl()}`, 'utf16le'), 'not UTF-8'],
  ['curly delimiters', owl().replace('"cloth"', '“cloth”'), 'pack.toml:5: curly quotes'],
  ['a misspelt key', owl().replace('look', 'lok'), 'pack.toml:3: items.owl.lok'],
  ['__proto__ as an id', owl(1, '__proto__'), 'an id is lower-case'],
  ['__proto__ as a key', '[loot.odd]\nturnip = 1\n__proto__ = 2', 'pack.toml:3'],
  ['__proto__ as a section', '[__proto__.x]\na = 1', 'no such key'],
  [
    'too many entries',
    `[loot]\n${Array.from({ length: MOST_ENTRIES + 1 }, (_, i) => `l${i}={cork=1}\n`).join('')}`,
    'the limit is',
  ],
])('%s is refused', async (_, bytes, cause) => {
  const screen = await upload((await office.server()).ada, bytes);
  expect(said(screen)).toContain(cause);
  expect(screen.controls.map(({ label }) => label)).not.toContain('Apply');
});

test('a long list of problems comes as a file', async () => {
  const { ada } = await office.server();
  const { files } = await upload(ada, Array.from({ length: 50 }, (_, i) => owl(-1, `owl-${i}`)).join(''));
  expect(files[0].bytes.toString().match(/^pack.toml:/gm)).toHaveLength(50);
});

test('a file that is too large is not fetched, nor believed', async () => {
  const { ada } = await office.server();
  const claiming = async (bytes, size) =>
    (await ada.command('content upload', { file: { name: 'big.toml', bytes, size } })).text;
  expect(await claiming(owl(), MOST_BYTES + 1)).toContain('over the limit');
  expect(JSON.stringify(office.discord.requests.map(({ path }) => path))).not.toContain('big.toml');
  expect(await claiming(owl().padEnd(MOST_BYTES + 1), 10)).toContain('over the limit');
});

test('a slow check is deferred, and others play meanwhile', async () => {
  const { ada, player } = await office.server();
  const gate = Promise.withResolvers();
  const { review } = Checker.prototype;
  vi.spyOn(Checker.prototype, 'review').mockImplementationOnce(async function (order) {
    await gate.promise;
    return review.call(this, order);
  });
  const coming = upload(ada, owl());
  await player.command('inn');
  setTimeout(gate.resolve, 3100);
  expect((await coming).text).toContain('in order');
});

test('Manage Server is checked on every click and form', async () => {
  const { bea, guildId, tend } = await office.server();
  const screens = [await upload(bea, owl()), await bea.command('content preview', { dialog: 'well' })];
  const form = await bea.command('content new npc');
  const ada = office.discord.member(bea.name, { admin: false, guildId });
  for (const screen of screens) expect((await ada.use(screen.controls[0], screen)).text).toContain('Manage Server');
  expect((await ada.submit({ Name: 'X', Place: 'yard', Says: 'Y' }, form)).text).toContain('Manage Server');
  expect(tend(({ content }) => content.edition)).toBe(loadShipped().edition);
});

test('drafts and previews outlive a restart, and a pack that a release spoils is set aside until it is mended', async () => {
  const [kept, spoilt] = [await office.server(), await office.server()];
  await install(kept.ada, owl());
  const staged = await upload(kept.ada, owl(9));
  const preview = await kept.bea.command('content preview', { dialog: 'well' });
  await install(spoilt.ada, owl() + owl(2, 'other'));
  const outdated = owl().replace('cloth', 'mithril');
  spoilt.tend(({ db }) =>
    db
      .update(packVersions)
      .set({ texts: [['items.owl', outdated]] })
      .run(),
  );
  for (const { tend } of [kept, spoilt]) tend(({ db }) => db.update(livePack).set({ release: 'earlier' }).run());
  office.discord.expireUploads();
  await office.restart();

  await kept.ada.press('Apply', staged);
  expect(owlIn(kept.tend)).toBe(9);
  expect((await kept.bea.use(preview.controls[0], preview)).text).toContain('A preview');
  expect((await spoilt.player.command('inn')).text).not.toContain('set aside');
  expect((await spoilt.ada.command('inn')).text).toContain('set aside');
  expect((await spoilt.ada.command('content list')).files[0].bytes.toString()).toContain('our-inn.toml:5');
  expect([owlIn(spoilt.tend), await exported(spoilt.ada)]).toEqual([undefined, outdated]);
  await install(spoilt.ada, owl());
  expect(owlIn(spoilt.tend)).toBe(36);
  expect(readdirSync(office.folder).filter((file) => file.includes(kept.bea.id))).toEqual([]);
  expect(readdirSync(join(office.folder, 'sandboxes')).join()).toContain(kept.bea.id);
});

test('the example pack has nothing to warn of', async () => {
  const { text } = await upload((await office.server()).ada, readFileSync(shipped('examples', 'beekeeper.toml')));
  expect(text).toMatch(/^[^⚠]*in order[^⚠]*$/);
});
