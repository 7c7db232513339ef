import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { storyInToml } from '../../bench/stories.ts';
import { idsFor } from '../../src/authoring/previews.ts';
import { Sandboxes } from '../../src/authoring/sandboxes.ts';
import { loadShipped } from '../../src/content/load.ts';
import { EVERY_INN } from '../../src/store/shards.ts';
import { temporaryFolder } from '../support/bot.ts';
import { dump } from '../support/wander.ts';
import { install, openOffice, said, upload } from './desk.ts';

let office: Awaited<ReturnType<typeof openOffice>>;
beforeAll(async () => {
  office = await openOffice();
});
afterEach(() => office.expectNoComplaints());
afterAll(() => office.close());

const TOLL = `entry_node_id = "start"
nodes = [
  { type = "Branch", id = "start", cases = [{ when = { flag = "npc:visited" }, next_node_id = "again" }], next_node_id = "new" },
  { type = "Lines", id = "new", text = "Who goes?", effects = { coins = 5, gazette = "Somebody went." }, next_node_id = -1 },
  { type = "Lines", id = "again", text = "You again.", next_node_id = -1 },
]`;

test('a dialog plays from any node with any flags, and the real inn knows nothing of it', async () => {
  const server = await office.server();
  const { ada } = server;
  await install(ada, TOLL, 'toll.toml');
  const before = dump(server);
  const preview = async (more) => (await ada.command('content preview', { dialog: 'toll', ...more })).text;
  expect(await preview({ node: 'again' })).toContain('You again.');
  expect(await preview({ flags: 'npc:visited' })).toContain('You again.');
  expect(await preview({ node: 'agian' })).toContain('did you mean "again"');
  expect(await preview({})).toContain('Who goes?');
  await ada.press('Leave');
  expect((await ada.press('A second visit')).text).toContain('You again.');
  expect(dump(server)).toBe(before);
  expect(await ada.suggest('content preview', 'node', 'ag', { dialog: 'toll' })).toEqual([
    { name: 'again', value: 'again' },
  ]);
});

test.each(['dialog', 'guest', 'archetype', 'container', 'map', 'shop'])(
  'each shipped %s can be previewed',
  async (subject) => {
    const { ada } = await office.server();
    for (const id of idsFor(loadShipped(), subject)) {
      const { text, controls } = await ada.command('content preview', { [subject]: id });
      expect(text, id).toContain('A preview');
      await ada.use(controls[0]);
    }
  },
);

test('sandboxes are cleared away after a day', () => {
  using folder = temporaryFolder();
  const options = { folder: folder.path, shards: EVERY_INN, now: Date.now, seed: () => 1 };
  const sandboxes = new Sandboxes({ ...options, content: loadShipped(), contentOf: loadShipped });
  sandboxes.renew('1', '2');
  expect(sandboxes.play('1', '2', () => 'here')).toBe('here');
  sandboxes.sweep(Date.now() + 25 * 3_600_000);
  expect([sandboxes.play('1', '2', () => 'here'), readdirSync(join(folder.path, 'sandboxes'))]).toEqual([
    undefined,
    [],
  ]);
  sandboxes.close();
});

test('a map shows part of a huge dialog, and marks the problems of one that was refused', async () => {
  const { ada } = await office.server();
  await install(ada, storyInToml(2000));
  const { text, picture, controls } = await ada.command('content map', { dialog: 'story' });
  expect(text).toContain('of 2,000 nodes');
  expect(picture.bytes.length).toBeLessThanOrEqual(80_000);
  expect((await ada.use(controls[0])).picture.alt).toContain(`nodes: ${controls[0].label} `);
  await upload(ada, TOLL.replace('again.", next_node_id = -1', 'again.", next_node_id = "nowhere"'), 'toll.toml');
  const marked = await ada.press('toll');
  expect(marked.picture.alt).toContain('again (Lines, marked), new (Lines)');
  expect(said(marked)).toContain('line 5: node "again"');
});
