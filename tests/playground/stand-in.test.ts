import { once } from 'node:events';
import { MessageFlags } from 'discord.js';
import { describe, expect, test, vi } from 'vitest';
import { bedroom, button, clientOf, gallery, jpeg, PRIVATE_V2, row, text, V2 } from './toy-bot.ts';
import { ann, answering, bot, discord, inn, restartBot } from './toy-server.ts';

const post = (...components) => inn.send({ components, flags: V2 });

describe('logging in', () => {
  test('gives the bot a guild in which it may post', () => {
    expect(inn.guild.id).toBe(discord.guildId);
    expect(inn.permissionsFor(inn.guild.members.me).has(['ViewChannel', 'SendMessages', 'AttachFiles'])).toBe(true);
  });

  test('needs the right token', async () => {
    await expect(clientOf(discord).login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
  });

  test('again, after a restart, finds old controls working', async () => {
    await ann.command('inn');
    await restartBot();
    expect((await ann.press('Step')).text).toContain('Room 2');
  });
});

describe('a member', () => {
  test('sees a private screen, which each press edits with one request', async () => {
    const first = await ann.command('inn');
    expect(first).toMatchObject({ private: true, disabled: ['Locked'], picture: { alt: 'Picture 1' } });
    discord.requests.length = 0;
    const second = await ann.press('ring');
    expect(second).toMatchObject({ messageId: first.messageId, text: expect.stringContaining('You take the ring.') });
    expect(second.picture.bytes.equals(jpeg(80))).toBe(true);
    expect(first.text).toContain('Room 1');
    expect(discord.requests).toHaveLength(1);
    expect(discord.publicScreens()).toEqual([]);
  });

  test('sends an old custom id from an old screen', async () => {
    const old = await ann.command('inn');
    await ann.press('Step');
    await ann.press('Step');
    expect((await ann.press('Step', old)).text).toContain('Room 2');
  });

  test('is told what there is when a control is missing or disabled', async () => {
    await ann.command('inn');
    await expect(ann.press('Locked')).rejects.toThrow(/\[Hold still\].*Room 1/s);
  });

  test('needs Manage Server for a guarded command, and valid options', async () => {
    const ada = discord.member('Ada', { admin: true });
    await expect(ann.command('admin phase', { to: 'night' })).rejects.toThrow('not offered');
    await expect(ada.command('admin phase')).rejects.toThrow('required');
    await expect(ada.command('admin phase', { to: 'noon' })).rejects.toThrow('not valid');
    await expect(ada.command('admin give', { player: ann.id, quantity: 0 })).rejects.toThrow('not valid');
    expect((await ada.command('admin setup', { channel: inn.id })).text).toBe('admin setup channel=inn');
    expect((await ada.command('admin give', { player: ann.id })).text).toBe('admin give player=Ann');
  });

  test('gets suggestions', async () => {
    expect((await ann.suggest('help', 'topic', 'ri')).map(({ value }) => value)).toEqual(['risk', 'rings']);
  });
});

describe('an interaction', () => {
  test('that is deferred is answered by the edit', async () => {
    await ann.command('inn');
    expect((await ann.press('Dawdle')).text).toContain('Room 2');
    bot.handle = async (interaction) => {
      await interaction.deferReply({ flags: MessageFlags.Ephemeral });
      await interaction.editReply({ components: [text('At last')], flags: V2 });
    };
    expect(await ann.command('inn')).toMatchObject({ private: true, text: 'At last' });
  });

  test('takes one callback, and then follow-ups', async () => {
    const done = answering(async (interaction) => {
      const replies = await Promise.allSettled([interaction.reply('one'), interaction.reply('one')]);
      await interaction.followUp('two');
      return replies.flatMap(({ reason }) => reason?.code ?? []);
    });
    await ann.command('inn');
    expect(await done).toEqual([40060]);
    expect(discord.publicScreens().map((screen) => screen.text)).toEqual(['one', 'two']);
  });

  test('lapses after three seconds, naming what was refused meanwhile', async () => {
    const late = answering(async (interaction) => {
      await interaction.reply({ components: [text('')], flags: PRIVATE_V2 }).catch(() => {});
      return interaction;
    });
    await expect(ann.command('inn')).rejects.toThrow(/did not respond.*components.0.content/s);
    await expect((await late).reply('Sorry')).rejects.toMatchObject({ code: 10062 });
  });
});

describe('a message', () => {
  const select = (...values) => ({ type: 3, custom_id: 's', options: values.map((value) => ({ label: 'x', value })) });
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(`${index}`));

  test('is refused beyond any of the limits', async () => {
    const bodies = [
      many(41, text),
      [text('x'.repeat(2001)), text('x'.repeat(2000))],
      [text('語'.repeat(3500))],
      [text('😴'.slice(0, 1))],
      [row(button('a'), button('a'))],
      [row(...many(6, button))],
      [row(button('x'.repeat(81)))],
      [row(button('a', { custom_id: 'x'.repeat(101) }))],
      [row(button('a', { emoji: { name: 'candle' } }))],
      [row(select('a'), button('b'))],
      [row(select('a', 'a'))],
      [row(select(...many(26, String)))],
      [{ type: 17, components: [{ type: 17, components: [text('a')] }] }],
      [gallery('missing.jpg', 'Nothing')],
    ].map((components) => ({ components, flags: V2 }));
    bodies.push({ content: 'a', components: [text('b')], flags: V2 }, { components: [text('no flag')] });

    for (const body of bodies) {
      await expect(bot.client.rest.post(`/channels/${inn.id}/messages`, { body })).rejects.toMatchObject({
        code: 50035,
      });
    }
    expect(discord.refusals).toHaveLength(bodies.length);
    expect(discord.publicScreens()).toEqual([]);
  });

  test('keeps only the attachments that an edit lists, or all if it lists none', async () => {
    const message = await inn.send({ ...bedroom(1), flags: V2 });
    expect((await message.edit(bedroom(2))).attachments.size).toBe(0);
    const piled = await bot.client.rest.patch(`/channels/${inn.id}/messages/${message.id}`, {
      body: {},
      files: [{ name: 'room.jpg', data: jpeg(0) }],
    });
    expect(piled.attachments).toHaveLength(1);
    const served = await fetch(piled.components[0].components[1].items[0].media.url);
    expect(Buffer.from(await served.arrayBuffer()).equals(jpeg(0))).toBe(true);
    await expect(message.edit({ files: [] })).rejects.toThrow('room.jpg is not attached');
  });

  test('with a nonce appears once, though its post is retried', async () => {
    const board = { content: 'Board', nonce: 'n1', enforceNonce: true };
    discord.failNext({ route: /^POST \/channels/, status: 502, times: 2, applied: true });
    const { id } = await inn.send(board);
    expect(discord.publicScreens()).toHaveLength(1);
    discord.deleteMessage(id);
    await expect(inn.send(board)).rejects.toMatchObject({ code: 10008 });
  });

  test('that is private cannot be edited through its channel', async () => {
    const { messageId } = await ann.command('inn');
    await expect(inn.messages.edit(messageId, bedroom(2))).rejects.toMatchObject({ code: 10008 });
  });

  test('that is still being edited outlasts newer ones', async () => {
    const board = await post(text('Board'));
    for (let count = 0; count < 40; count++) {
      await ann.command('say', { words: 'Hello' });
      if (count % 10 === 0) await board.edit({ components: [text('Board')] });
    }
    expect(discord.publicScreens()).toHaveLength(25);
    expect(discord.publicScreens()[0].text).toBe('Board');
  });
});

describe('a channel', () => {
  test('can be closed to the bot, and opened again', async () => {
    discord.denyPermissions(inn.id, ['SendMessages']);
    await once(bot.client, 'channelUpdate');
    expect(inn.permissionsFor(bot.client.user).has('SendMessages')).toBe(false);
    await expect(post(text('a'))).rejects.toMatchObject({ code: 50013 });
    bot.handle = (interaction) => interaction.reply(`${interaction.appPermissions.has('SendMessages')}`);
    expect((await ann.command('inn')).text).toBe('false');

    discord.denyPermissions(inn.id, ['ViewChannel']);
    await expect(post(text('a'))).rejects.toMatchObject({ code: 50001 });
    discord.restorePermissions(inn.id);
    await post(text('a'));
  });

  test('can be deleted', async () => {
    await post(text('a'));
    discord.deleteChannel(inn.id);
    await expect(post(text('b'))).rejects.toMatchObject({ code: 10003 });
    await vi.waitFor(() => expect(bot.client.channels.cache.has(inn.id)).toBe(false));
    expect(discord.publicScreens()).toEqual([]);
  });
});

test('commands that Discord would refuse are refused', async () => {
  const option = (name, required) => ({ type: 3, name, description: name, required });
  for (const command of [
    { name: 'Inn', description: 'Capital' },
    { name: 'inn', description: 'x'.repeat(101) },
    { name: 'inn', description: 'Order', options: [option('a', false), option('b', true)] },
  ]) {
    await expect(bot.client.application.commands.set([command])).rejects.toMatchObject({ code: 50035 });
  }
});
