import { describe, expect, test } from 'vitest';
import { bedroom, GUEST_FORM, labelled, play, text } from './toy-bot.ts';
import { ann, answering, bot, discord } from './toy-server.ts';

/** Sends each callback as it is, past discord.js's own checks, and gives the error codes. The last must be taken. */
function trying(...callbacks) {
  return answering(({ id, token }) =>
    Array.fromAsync(callbacks, (body) =>
      bot.client.rest.post(`/interactions/${id}/${token}/callback`, { body }).then(
        () => 'taken',
        ({ code }) => code,
      ),
    ),
  );
}

describe('a form', () => {
  test('shows its fields, and sends what is given or else prefilled', async () => {
    const { form } = await ann.command('guest');
    expect(form.fields).toMatchObject({
      Name: { kind: 'text', value: '', required: true, min: 2, max: 20 },
      Greeting: { value: 'Good evening.' },
      Sleep: { kind: 'select', value: ['light'] },
      Notes: { kind: 'files', required: false },
    });
    const opened = ann.screen;
    expect((await ann.submit({ Name: 'Tom' })).text).toBe('Tom; Good evening.; light; ; ');
    expect(ann.screen.form).toBeUndefined();
    const filling = { Name: 'Tim', Greeting: '', Vices: ['Dice', 'drink'], Notes: { name: 'a.txt', bytes: 'é' } };
    expect((await ann.submit(filling, opened)).text).toBe('Tim; ; light; dice,drink; é');
  });

  test("is not sent with what Discord's client would refuse", async () => {
    await ann.command('guest');
    for (const [filling, fault] of [
      [{ Name: '' }, 'is required'],
      [{ Name: 'T' }, '2 to 20 characters'],
      [{ Name: 'T'.repeat(21) }, '2 to 20 characters'],
      [{ Name: 'Old\nTom' }, 'one line'],
      [{ Sleep: [] }, 'is required'],
      [{ Sleep: 'None' }, 'offers only Heavy, Light'],
      [{ Vices: ['Dice', 'Drink', 'Gossip'] }, '1 to 2 choices'],
      [{ Notes: 'words' }, 'takes files'],
      [{ Age: '3' }, 'no "Age"'],
    ]) {
      await expect(ann.submit({ Name: 'Tom', ...filling })).rejects.toThrow(fault);
    }
  });

  test('may update a message only if a control opened it, and never opens another', async () => {
    const [modal, update] = [
      { type: 9, data: GUEST_FORM },
      { type: 7, data: { components: [text('Made')] } },
    ];
    await ann.command('guest');
    const fromCommand = trying(modal, update, { type: 6 }, { type: 4, data: { content: 'Made' } });
    await ann.submit({ Name: 'Tom' });
    expect(await fromCommand).toEqual([50035, 50035, 50035, 'taken']);

    bot.handle = play;
    const { messageId } = await ann.command('inn');
    bot.handle = (interaction) => interaction.showModal(GUEST_FORM);
    expect(await ann.press('Step')).toMatchObject({ messageId, form: { title: GUEST_FORM.title } });
    bot.handle = (interaction) => interaction.deferUpdate().then(() => interaction.editReply(bedroom(7)));
    expect(await ann.submit({ Name: 'Tom' })).toMatchObject({ messageId, picture: { alt: 'Picture 7' } });
  });

  test('is refused beyond any of the limits', async () => {
    const line = (label, more) => labelled(label, { type: 4, style: 1, ...more });
    const menu = (more) => labelled('a', { type: 3, options: [{ label: 'a', value: 'a' }], ...more });
    const faulty = [
      [],
      [...'abcdef'].map((label) => line(label)),
      [line('a'), line('a')],
      [line('a'.repeat(46))],
      [line('a', { label: 'Its own' })],
      [line('a', { value: 'long', max_length: 3 })],
      [line('a', { max_length: 4001 })],
      [line('a').component],
      [menu({ disabled: true })],
      [menu({ max_values: 2 })],
      [menu({ min_values: 0 })],
      [labelled('a', { type: 19, max_values: 11 })],
    ].map((components) => ({ components }));
    const modals = [...faulty, { title: 'a'.repeat(46) }, { components: [text('Read me'), line('a')] }];
    const codes = trying(...modals.map((change) => ({ type: 9, data: { ...GUEST_FORM, ...change } })));
    expect((await ann.command('guest')).form.text).toBe('Read me');
    expect(await codes).toEqual([...modals.slice(1).map(() => 50035), 'taken']);
  });
});

describe('a file', () => {
  const file = { name: 'Old Tom (1).TOML', bytes: Buffer.from([0xef, 0xbb, 0xbf, 0xff]) };

  test('reaches the bot, and comes back in a File component', async () => {
    const screen = await ann.command('copy', { file });
    expect(screen).toMatchObject({ text: `${file.name} has 4`, files: [{ name: 'copy.toml', bytes: file.bytes }] });
    expect(discord.requests.filter(({ path }) => path.includes('attachments'))).toHaveLength(1);
  });

  test('is served only at its signed address, and not for ever', async () => {
    bot.handle = (interaction) => interaction.reply(interaction.options.getAttachment('file').url);
    const { text: url } = await ann.command('copy', { file });
    expect((await fetch(url)).headers.get('content-length')).toBe('4');
    expect((await fetch(url.split('?')[0])).status).toBe(404);
    expect((await fetch(url, { headers: { origin: 'http://elsewhere.test' } })).status).toBe(403);
    discord.expireUploads();
    expect((await fetch(url)).status).toBe(404);
  });

  test('must be a file, of 10 MB at most', async () => {
    await expect(ann.command('copy', { file: 'a.toml' })).rejects.toThrow('not valid');
    await expect(ann.command('copy', { file: { ...file, bytes: Buffer.alloc(11e6) } })).rejects.toThrow('too large');
  });

  test('must be attached, to be offered', async () => {
    const offer = { flags: 32768, components: [{ type: 13, file: { url: 'attachment://a.toml' } }] };
    const codes = trying({ type: 4, data: offer }, { type: 4, data: { content: 'None' } });
    await ann.command('inn');
    expect(await codes).toEqual([50035, 'taken']);
  });
});
