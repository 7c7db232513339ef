import { once } from 'node:events';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { shardOf } from '../../src/playground/stand-in.ts';
import { clientOf, startToyBot } from './toy-bot.ts';
import { ann, bot, discord, inn, restartBot } from './toy-server.ts';

const addGuilds = (count) => Array.from({ length: count }, () => discord.addGuild());
const sayWhere = (interaction) => interaction.reply(`${interaction.guild.id} on ${interaction.guild.shardId}`);

describe('a server', () => {
  test('that is added has its own channels, and a member can act in any', async () => {
    const guildId = discord.addGuild();
    const ada = discord.member('Ada', { admin: true, guildId });
    await expect(ada.command('admin setup', { channel: inn.id })).rejects.toThrow('not valid');
    await ada.command('admin setup', { channel: discord.channelsOf(guildId)[1].id });
    bot.handle = sayWhere;
    ann.guildId = guildId;
    expect((await ann.command('inn')).text).toBe(`${guildId} on 0`);
  });

  test.each([
    ['removeBot', 'guildDelete', { code: 50001 }, 'guildCreate'],
    ['beginOutage', 'guildUnavailable', { status: 503 }, 'guildAvailable'],
  ])('is out of reach after %s, until it is restored', async (mishap, lost, error, regained) => {
    await ann.command('inn');
    discord[mishap]();
    await once(bot.client, lost);
    await expect(inn.send('a')).rejects.toMatchObject(error);
    await expect(ann.press('Step')).rejects.toThrow();
    discord.restoreGuild();
    await once(bot.client, regained);
    expect((await ann.press('Step')).text).toContain('Room 2');
  });

  test('has the bot as a member, whom a user option can name', async () => {
    bot.handle = (interaction) => interaction.reply(`${interaction.options.getMember('player').user.bot}`);
    const ada = discord.member('Ada', { admin: true });
    expect((await ada.command('admin give', { player: discord.botId })).text).toBe('true');
  });
});

describe('shards', () => {
  test('in two processes each get their own servers', async () => {
    const guildIds = [discord.guildId, ...addGuilds(7)];
    await restartBot({ shards: [0], shardCount: 2 });
    const other = await startToyBot(discord, { shards: [1], shardCount: 2 });
    onTestFinished(() => other.client.destroy());
    bot.handle = other.handle = sayWhere;
    for (const guildId of guildIds) {
      const { text } = await discord.member('Ann', { guildId }).command('inn');
      expect(text).toBe(`${guildId} on ${(BigInt(guildId) >> 22n) % 2n}`);
    }
    expect([...other.client.guilds.cache.keys()]).toEqual(guildIds.filter((id) => shardOf(id, 2) === 1));
    expect(discord.refusals).toEqual([]);
  });

  test('are recommended by the thousand servers, and compulsory beyond 2,500', async () => {
    await bot.client.destroy();
    addGuilds(2500);
    const single = clientOf(discord);
    await expect(single.login(discord.token)).rejects.toThrow(/shard/i);
    await restartBot({ shards: 'auto' });
    expect([bot.client.ws.shards.size, bot.client.guilds.cache.size]).toEqual([3, 2501]);
    discord.recommendShards(5);
    expect((await bot.client.rest.get('/gateway/bot')).shards).toBe(5);
  });
});

describe('a dropped gateway', () => {
  const kinds = () => discord.logins.map(({ kind }) => kind);

  test.each([4000, 1006])('resumes after %i, with what it missed, once', async (code) => {
    await ann.command('inn');
    const heard = vi.fn();
    bot.client.on('interactionCreate', heard);
    discord.dropGateway(code);
    expect((await ann.press('Step')).text).toContain('Room 2');
    expect(kinds()).toEqual(['identify', 'resume']);
    expect(heard).toHaveBeenCalledOnce();
  });

  test('logs in afresh after 4009', async () => {
    discord.dropGateway(4009);
    await discord.commandsRegistered();
    expect(kinds()).toEqual(['identify', 'identify']);
    expect((await ann.command('inn')).text).toContain('Room 1');
  });
});
