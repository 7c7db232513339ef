import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openInn } from '../support/bot.ts';
import { move, revisionOn } from '../support/moves.ts';

/** The header keeps `user_version` at byte 60. */
const fromTheFuture = (file) => Buffer.from(file).fill(1, 60, 64);

/** Leaves the schema and the inn's own row readable, so that it fails only in the middle of a click. */
function withoutPlayers(file, page) {
  return Buffer.from(file).fill(7, (page - 1) * 4096, page * 4096);
}

test.each([
  ['no database', () => Buffer.from('Dear diary'), /damaged/],
  ['empty', () => Buffer.of(), /damaged/],
  ['cut short', (file) => file.subarray(0, file.length / 2), /damaged/],
  ['damaged in one table', withoutPlayers, /damaged/],
  ['from a newer release', fromTheFuture, /newer/],
])('an inn that is %s says so, is logged once and left as it is, and the others play on', async (_, spoil, cause) => {
  await using inn = await openInn();
  const { discord } = inn;
  const [ann, bram] = [discord.member('Ann'), discord.member('Bram', { guildId: discord.addGuild() })];
  await expect.poll(() => inn.bot.client.guilds.cache.size).toBe(2);
  const [annAt, bramAt] = [revisionOn(await ann.command('inn')), revisionOn(await bram.command('inn'))];
  const page = inn.bot.game.tend(discord.guildId, ({ db }) =>
    db.$client.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'players'").pluck().get(),
  );
  await inn.bot.stop();
  const file = join(inn.folder, `${discord.guildId}.sqlite`);
  const sound = readFileSync(file);
  writeFileSync(file, spoil(sound, page));

  await inn.restart();
  expect((await move(ann)).text).toMatch(cause);
  for (let tries = 0; tries < 3; tries++) expect((await ann.press('Try again')).text).toMatch(cause);
  expect(revisionOn(await move(bram))).toBe(bramAt + 1);
  await inn.bot.stop();
  expect(inn.logs).toMatchObject([{ inn: discord.guildId, err: { message: expect.stringContaining(file) } }]);
  expect(readFileSync(file).equals(spoil(sound, page))).toBe(true);

  writeFileSync(file, sound);
  await inn.restart();
  expect(revisionOn(await ann.press('Try again'))).toBe(annAt);
});
