// A small discord.js bot, so that the playground is tested without the game.
import { once } from 'node:events';
import { createCanvas } from 'canvas';
import { Client, GatewayIntentBits, MessageFlags, PermissionFlagsBits } from 'discord.js';

export const V2 = MessageFlags.IsComponentsV2;
export const PRIVATE_V2 = V2 | MessageFlags.Ephemeral;

export const text = (content) => ({ type: 10, content });
export const row = (...components) => ({ type: 1, components });
export const button = (label, more = {}) => ({ type: 2, style: 2, label, custom_id: label, ...more });
export const gallery = (name, description) => ({
  type: 12,
  items: [{ media: { url: `attachment://${name}` }, description }],
});

const TOPICS = ['risk', 'rings', 'sleep'];

const option = (type, name, more = {}) => ({ type, name, description: `Which ${name}`, ...more });
const phases = ['day', 'night'].map((value) => ({ name: value.toUpperCase(), value }));

const COMMANDS = [
  { name: 'inn', description: 'Go to the inn' },
  { name: 'say', description: 'Say something to everyone', options: [option(3, 'words', { required: true })] },
  { name: 'help', description: 'How to play', options: [option(3, 'topic', { autocomplete: true })] },
  { name: 'guest', description: 'Make a guest' },
  { name: 'copy', description: 'Get a file back', options: [option(11, 'file', { required: true })] },
  {
    name: 'admin',
    description: 'Run the inn',
    default_member_permissions: PermissionFlagsBits.ManageGuild.toString(),
    options: [
      option(1, 'phase', { options: [option(3, 'to', { required: true, choices: phases })] }),
      option(1, 'setup', { options: [option(7, 'channel', { required: true, channel_types: [0] })] }),
      option(1, 'give', {
        options: [option(6, 'player', { required: true }), option(4, 'quantity', { min_value: 1 })],
      }),
    ],
  },
];

export function jpeg(hue) {
  const canvas = createCanvas(720, 480);
  const context = canvas.getContext('2d');
  context.fillStyle = `hsl(${hue}, 40%, 25%)`;
  context.fillRect(0, 0, 720, 480);
  return canvas.toBuffer('image/jpeg');
}

/** A screen of the game's usual shape. Its custom ids hold the count, so the bot needs no memory. */
export function bedroom(count, news = 'The door creaks.') {
  const action = (label, more) => button(label, { custom_id: `${label}:${count}`, ...more });
  const loot = [
    { label: 'Silver ring', value: 'ring', description: '15% wakes', emoji: { name: '💍' } },
    { label: 'Old boot', value: 'boot', description: 'safe' },
  ];
  const components = [
    text(`## Room ${count}`),
    gallery('room.jpg', `Picture ${count}`),
    text(`${news}\n> *Who's there?*\n**Candle** 12 beats\n-# Dawn comes <t:${Math.floor(Date.now() / 1000) + 600}:R>`),
    { type: 14 },
    row({ type: 3, custom_id: `take:${count}`, placeholder: 'Take something', options: loot }),
    row(action('Step', { style: 1, emoji: { name: '🕯️' } }), action('Hold still'), action('Locked', { disabled: true })),
    row(action('Dawdle', { style: 3 }), action('Ignore', { style: 4 })),
  ];
  return {
    components: [{ type: 17, accent_color: 0xe0a030, components }],
    files: [{ name: 'room.jpg', attachment: jpeg(count * 40) }],
  };
}

export const labelled = (label, component) => ({ type: 18, label, component: { custom_id: label, ...component } });
const named = (...labels) => labels.map((label) => ({ label, value: label.toLowerCase(), default: label === 'Light' }));

export const GUEST_FORM = {
  custom_id: 'guest',
  title: 'A <b>new</b> guest',
  components: [
    {
      ...labelled('Name', { type: 4, style: 1, min_length: 2, max_length: 20 }),
      description: 'As the landlady says it',
    },
    labelled('Greeting', { type: 4, style: 2, value: 'Good evening.', required: false }),
    labelled('Sleep', { type: 3, options: named('Heavy', 'Light') }),
    labelled('Vices', { type: 3, options: named('Dice', 'Drink', 'Gossip'), max_values: 2, required: false }),
    labelled('Notes', { type: 19, max_values: 2, required: false }),
  ],
};

const download = async ({ url }) => Buffer.from(await (await fetch(url)).arrayBuffer());

async function readBack({ fields }) {
  const notes = await Promise.all(fields.getUploadedFiles('Notes')?.map(download) ?? []);
  const texts = ['Name', 'Greeting'].map((id) => fields.getTextInputValue(id));
  return [...texts, ...['Sleep', 'Vices'].map((id) => fields.getStringSelectValues(id)), notes].join('; ');
}

async function copy(interaction) {
  const file = interaction.options.getAttachment('file');
  await interaction.deferReply({ flags: MessageFlags.Ephemeral });
  const components = [text(`${file.name} has ${file.size}`), { type: 13, file: { url: 'attachment://copy.toml' } }];
  return interaction.editReply({
    components,
    files: [{ name: 'copy.toml', attachment: await download(file) }],
    flags: V2,
  });
}

export async function play(interaction) {
  if (interaction.isModalSubmit()) {
    return interaction.reply({ components: [text(await readBack(interaction))], flags: PRIVATE_V2 });
  }
  if (interaction.isAutocomplete()) {
    const topics = TOPICS.filter((topic) => topic.startsWith(interaction.options.getFocused()));
    return interaction.respond(topics.map((value) => ({ name: `About ${value}`, value })));
  }
  if (interaction.isMessageComponent()) {
    const [action, count] = interaction.customId.split(':');
    const next = bedroom(Number(count) + 1, interaction.values && `You take the ${interaction.values[0]}.`);
    if (action === 'Ignore') return;
    if (action !== 'Dawdle') return interaction.update(next);
    await interaction.deferUpdate();
    return interaction.editReply(next);
  }
  const { commandName, options } = interaction;
  if (commandName === 'inn') return interaction.reply({ ...bedroom(1), flags: PRIVATE_V2 });
  if (commandName === 'guest') return interaction.showModal(GUEST_FORM);
  if (commandName === 'copy') return copy(interaction);
  if (commandName === 'say') {
    return interaction.reply({ components: [text(options.getString('words').replaceAll('\\n', '\n'))], flags: V2 });
  }
  const given = (options.data[0]?.options ?? options.data).map(
    ({ name, value, channel, user }) => `${name}=${channel?.name ?? user?.displayName ?? value}`,
  );
  const said = [commandName, options.getSubcommand(false), ...given].filter(Boolean).join(' ');
  return interaction.reply({ components: [text(said)], flags: PRIVATE_V2 });
}

export function clientOf({ apiUrl }, options = {}) {
  return new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: apiUrl }, ...options });
}

/** Logs in and registers the commands. Set `handle` to answer in some other way. */
export async function startToyBot(discord, options = {}) {
  const client = clientOf(discord, options);
  const bot = { client, handle: play };
  client.on('interactionCreate', (interaction) => bot.handle(interaction));
  await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
  await client.application.commands.set(COMMANDS);
  return bot;
}

export type ToyBot = Awaited<ReturnType<typeof startToyBot>>;
