import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { admin } from '../../commands/admin.ts';
import { decode } from '../../src/discord/codes.ts';
import { markdown } from '../../src/discord/markdown.ts';
import type { Member, Screen } from '../../src/playground/stand-in.ts';
import { adminsOnlyScreen, apologyScreen, foreignControlScreen } from '../../src/screens/notices.ts';
import { openInn } from '../support/bot.ts';

let inn: Awaited<ReturnType<typeof openInn>>;
let ann: Member;
let welcome: Screen;

beforeEach(async () => {
  inn = await openInn();
  ann = inn.discord.member('Ann');
  welcome = await ann.command('inn');
});

afterEach(async () => {
  await inn.close();
  expect(inn.discord.refusals).toEqual([]);
});

const titleOf = ({ title }) => markdown(title);
const firstMove = ({ controls }) => controls.find(({ customId, value }) => decode(value ?? customId).claim);
const stateOf = ({ id }) => inn.bot.game.play(inn.discord.guildId, id, (session) => session.look());

test('a move edits the private message in place, with one request', async () => {
  const before = stateOf(ann);
  inn.discord.requests.length = 0;
  expect(await ann.use(firstMove(welcome))).toMatchObject({ private: true, messageId: welcome.messageId });
  expect(inn.discord.requests).toHaveLength(1);
  expect(stateOf(ann).revision).toBe(before.revision + 1);
});

test("the board's buttons open a private message, and leave the board alone", async () => {
  await inn.discord.member('Admin', { admin: true }).command('admin setup', { channel: ann.channelId });
  await expect.poll(() => inn.discord.publicScreens()).toHaveLength(1);
  const [board] = inn.discord.publicScreens();
  expect(await ann.use(board.controls[0], board)).toMatchObject({ private: true, text: welcome.text });
  expect(inn.discord.publicScreens()).toMatchObject([{ text: board.text }]);
});

test("another player's control moves neither of them", async () => {
  const bram = inn.discord.member('Bram');
  await bram.command('inn');
  const before = [ann, bram].map(stateOf);
  expect((await bram.use(firstMove(welcome))).text).toContain(titleOf(foreignControlScreen()));
  expect([ann, bram].map(stateOf)).toEqual(before);
});

test('an unknown control says so, and offers a way on', async () => {
  for (const customId of ['from-an-old-release', 'l:attic:0:', 'l:constructor:0:', 'm:x:y']) {
    const answer = await ann.use({ label: 'Old', customId });
    expect(answer.text).toContain(titleOf(foreignControlScreen()));
    expect((await ann.use(answer.controls[0])).text).toBe(welcome.text);
  }
  expect(inn.logs).toEqual([]);
});

test('/admin refuses a plain member, even where the server offers it to them', async () => {
  await expect(ann.command('admin phase', { to: 'day' })).rejects.toThrow(/not offered/);
  await inn.bot.client.application.commands.set([{ ...admin.definition.toJSON(), default_member_permissions: null }]);
  const tick = () => inn.bot.game.tend(inn.discord.guildId, (world) => world.inn.tick);
  const before = tick();
  expect((await ann.command('admin phase', { to: 'day' })).text).toContain(titleOf(adminsOnlyScreen()));
  expect(tick()).toBe(before);
});

test('when a reply is lost the move stands, and pressing again only shows it', async () => {
  const before = stateOf(ann);
  inn.discord.failNext({ route: /callback/, status: 404, code: 10062 });
  ann.use(firstMove(welcome)).catch(() => {});
  await expect.poll(() => inn.logs).toHaveLength(1);
  const moved = stateOf(ann);
  expect(moved.revision).toBe(before.revision + 1);
  expect(ann.screen.text).toBe(welcome.text);

  const redrawn = await ann.use(firstMove(welcome));
  expect(stateOf(ann)).toEqual(moved);
  expect(decode(firstMove(redrawn).value ?? firstMove(redrawn).customId).claim.revision).toBe(moved.revision);
});

test('a fault in the game is logged under the reference that the player is given', async () => {
  vi.spyOn(inn.bot.game, 'play').mockThrowOnce(new Error('disk full'));
  const apology = await ann.use(firstMove(welcome));
  expect(inn.logs).toMatchObject([{ err: { message: 'disk full' } }]);
  expect(apology.text).toContain(titleOf(apologyScreen('')));
  expect(apology.text).toContain(inn.logs[0].reference);
  expect((await ann.use(apology.controls[0])).text).toBe(welcome.text);
});

test('controls work after a restart', async () => {
  const before = stateOf(ann);
  await inn.restart();
  await ann.use(firstMove(welcome));
  expect(stateOf(ann).revision).toBe(before.revision + 1);
});
