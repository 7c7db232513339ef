import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { shardOf } from '../../src/playground/stand-in.ts';
import { move, revisionOn } from '../support/moves.ts';
import { host } from './host.ts';

const REFUSED = { code: 1, stderr: expect.stringMatching(/^Another process is already running these inns.*\.\n$/) };
const shard = (id, count) => ({ SHARD_IDS: `${id}`, SHARD_COUNT: `${count}` });

test('two processes share out the servers, and a third is refused until one is killed', async () => {
  const { discord, run, start, fileOf } = await host();
  const servers = Array.from({ length: 8 }, () => discord.addGuild());
  const members = servers.map((guildId) => discord.member('Ann', { guildId }));
  const [, odd] = await Promise.all([start(shard(0, 2)), start(shard(1, 2))]);
  expect(discord.requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);
  expect(new Set(servers.map((id) => shardOf(id, 2))).size).toBe(2);
  for (const member of members) await member.command('inn');

  const rivals = [shard(1, 2), shard(3, 4), {}].map((env) => run([], env).ended);
  expect(await Promise.all(rivals)).toMatchObject([REFUSED, REFUSED, REFUSED]);
  expect(discord.logins).toHaveLength(2);

  await odd.stop('SIGKILL');
  const successor = await start(shard('1,3', 4));
  for (const member of members) {
    const before = revisionOn(member.screen);
    expect(revisionOn(await move(member))).toBe(before + 1);
  }
  // It has not taken the other process's servers for departed ones.
  expect(servers.filter((id) => existsSync(fileOf(id).replace('.sqlite', '.departed')))).toEqual([]);
  expect(await successor.stop('SIGTERM')).toMatchObject({ code: 0, stderr: '' });
});

test('with no shards set it takes the count that Discord recommends, and says what to do if that is refused', async () => {
  const { discord, start } = await host();
  discord.recommendShards(3);
  const bot = await start({ SHARD_COUNT: '' });
  expect(discord.logins.map(({ shard }) => shard.join('/')).sort()).toEqual(['0/3', '1/3', '2/3']);
  discord.dropGateway(4011);
  expect(await bot.ended).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Discord refused.*SHARD_COUNT.*\n$/),
  });
});

test('a second playground on the same data is refused', async () => {
  const { cwd, run } = await host();
  await run(['playground'], { PORT: '0' }).link();
  expect(await run(['playground'], { PORT: '0' }).ended).toMatchObject(REFUSED);
  expect(readdirSync(`${cwd}/data`)).toEqual(['playground']);
});
