import { ChannelType, PermissionFlagsBits } from 'discord.js';
import { DAY_MINUTES } from '../src/content/schema/balance.ts';
import { PHASES } from '../src/content/schema/basics.ts';
import { BOARD_PERMISSIONS, type Command, slash } from '../src/discord/command.ts';
import type { Phase } from '../src/game/core/context.ts';
import { setClock, skipTo } from '../src/game/world/advance.ts';
import { viewClock } from '../src/game/world/clock.ts';
import { postOn, publish } from '../src/game/world/outbox.ts';
import { viewStatus } from '../src/game/world/status.ts';
import {
  boardPlacedScreen,
  boardRefusedScreen,
  clockSetScreen,
  clockTurnedScreen,
  statusScreen,
} from '../src/screens/admin.ts';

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
  clock({ world }, { options }) {
    setClock(world, {
      minutes: options.getInteger('minutes') ?? undefined,
      paused: options.getBoolean('paused') ?? undefined,
    });
    return clockSetScreen(viewStatus(world));
  },
  status: ({ world }) => statusScreen(viewStatus(world)),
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
    )
    .addSubcommand((clock) =>
      clock
        .setName('clock')
        .setDescription('Change the length of a game day, or stop the clock')
        .addIntegerOption((option) =>
          option
            .setName('minutes')
            .setDescription('How long a game day lasts')
            .setMinValue(DAY_MINUTES.least)
            .setMaxValue(DAY_MINUTES.most),
        )
        .addBooleanOption((option) => option.setName('paused').setDescription('Stop the clock, or start it again')),
    )
    .addSubcommand((status) => status.setName('status').setDescription("See the inn's health")),
  run: (session, interaction) =>
    subcommands[interaction.options.getSubcommand() as keyof typeof subcommands](session, interaction),
};
