import { ChannelType, PermissionFlagsBits } from 'discord.js';
import { BOARD_PERMISSIONS, type Command, slash } from '../src/discord/command.ts';
import type { Phase } from '../src/game/core/context.ts';
import { skipTo } from '../src/game/world/advance.ts';
import { PHASES, viewClock } from '../src/game/world/clock.ts';
import { postOn, publish } from '../src/game/world/outbox.ts';
import { boardPlacedScreen, boardRefusedScreen, clockTurnedScreen } from '../src/screens/notices.ts';

const BOARD_CHANNELS = [ChannelType.GuildText, ChannelType.GuildAnnouncement] as const;

const subcommands = {
  setup({ world }, { options, client }) {
    const channel = options.getChannel('channel', true, BOARD_CHANNELS);
    const granted = channel.permissionsFor(client.user);
    const missing = Object.entries(BOARD_PERMISSIONS).flatMap(([name, flag]) => (granted?.has(flag) ? [] : [name]));
    if (missing.length > 0) return boardRefusedScreen(channel.id, missing);
    publish(world, 'board', channel.id);
    return boardPlacedScreen(channel.id);
  },
  phase({ world }, { options }) {
    skipTo(world, options.getString('to', true) as Phase);
    return clockTurnedScreen(viewClock(world.inn), postOn(world, 'board'));
  },
} satisfies Record<string, Command['run']>;

export const admin: Command = {
  definition: slash('admin', 'Run the inn')
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .addSubcommand((setup) =>
      setup
        .setName('setup')
        .setDescription("Hang the inn's public board in a channel")
        .addChannelOption((option) =>
          option
            .setName('channel')
            .setDescription('Where the board goes')
            .addChannelTypes(...BOARD_CHANNELS)
            .setRequired(true),
        ),
    )
    .addSubcommand((phase) =>
      phase
        .setName('phase')
        .setDescription('Move the clock forward to the next day, evening or night')
        .addStringOption((option) =>
          option
            .setName('to')
            .setDescription('The phase to begin')
            .addChoices(PHASES.map((name) => ({ name, value: name })))
            .setRequired(true),
        ),
    ),
  run: (session, interaction) =>
    subcommands[interaction.options.getSubcommand() as keyof typeof subcommands](session, interaction),
};
