import { once } from 'node:events';
import type { ThreadChannel } from 'discord.js';
import { beforeEach, expect, test } from 'vitest';
import { ann, bot, discord, inn, restartBot } from './toy-server.ts';

let thread: ThreadChannel;

beforeEach(async () => {
  discord.startThread(inn.id, 'plot');
  [thread] = await once(bot.client, 'threadCreate');
});

test('a member plays in a thread, which the bot knows after a restart too', async () => {
  await restartBot();
  expect(bot.client.channels.cache.get(thread.id).parent.name).toBe('inn');
  bot.handle = (interaction) => interaction.reply(`${interaction.channel.isThread()}`);
  ann.channelId = thread.id;
  expect(await ann.command('inn')).toMatchObject({ channelId: thread.id, text: 'true' });
});

test('posting takes Send Messages in Threads, and not Send Messages', async () => {
  discord.denyPermissions(inn.id, ['SendMessages']);
  await thread.send('a');
  discord.denyPermissions(inn.id, ['SendMessagesInThreads']);
  await expect(thread.send('b')).rejects.toMatchObject({ code: 50013 });
});

test('an archived thread takes no edits until a post opens it, and a locked one takes neither', async () => {
  const message = await thread.send('a');
  discord.archiveThread(thread.id);
  await expect(message.edit('b')).rejects.toMatchObject({ code: 50083 });
  await thread.send('c');
  await message.edit('b');
  discord.lockThread(thread.id);
  await expect(message.edit('d')).rejects.toMatchObject({ code: 160005 });
  await expect(thread.send('d')).rejects.toMatchObject({ code: 160005 });
  expect(discord.refusals).toEqual([]);
});

test('a thread goes with its channel', async () => {
  await thread.send('a');
  discord.deleteChannel(inn.id);
  await once(bot.client, 'threadDelete');
  await expect(thread.send('b')).rejects.toMatchObject({ code: 10003 });
  expect(discord.publicScreens()).toEqual([]);
});

test('an option for text channels takes no thread', async () => {
  const ada = discord.member('Ada', { admin: true });
  await expect(ada.command('admin setup', { channel: thread.id })).rejects.toThrow('not valid');
});
