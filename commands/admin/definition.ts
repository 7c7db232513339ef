import {
  ChannelType,
  PermissionFlagsBits,
  type SlashCommandStringOption,
  SlashCommandSubcommandBuilder,
  SlashCommandUserOption,
} from 'discord.js';
import { DAY_MINUTES } from '../../src/content/schema/balance.ts';
import { PHASES, PLACES } from '../../src/content/schema/basics.ts';
import { slash } from '../../src/discord/command.ts';
import { FLAG_ACTIONS } from '../../src/game/keeping/flagging.ts';

export const BOARD_CHANNELS = [ChannelType.GuildText, ChannelType.GuildAnnouncement] as const;

type Fill = (option: SlashCommandStringOption) => SlashCommandStringOption;

function sub(name: string, description: string): SlashCommandSubcommandBuilder {
  return new SlashCommandSubcommandBuilder().setName(name).setDescription(description);
}

function player(description: string, required = true): SlashCommandUserOption {
  return new SlashCommandUserOption().setName('player').setDescription(description).setRequired(required);
}

function oneOf(name: string, description: string, values: readonly string[], required = true): Fill {
  const choices = values.map((value) => ({ name: value, value }));
  return (option) => option.setName(name).setDescription(description).addChoices(choices).setRequired(required);
}

function suggested(name: string, description: string, required = true): Fill {
  return (option) =>
    option.setName(name).setDescription(description).setMaxLength(100).setAutocomplete(true).setRequired(required);
}

function grant(name: string, description: string, whom: string): SlashCommandSubcommandBuilder {
  return sub(name, description)
    .addUserOption(player(whom))
    .addStringOption(suggested('item', 'Any item, or coins'))
    .addIntegerOption((option) => option.setName('quantity').setDescription('How many, if not one'));
}

const SUBCOMMANDS = [
  sub('setup', "Hang the inn's public board in a channel").addChannelOption((option) =>
    option
      .setName('channel')
      .setDescription('Where the board goes')
      .addChannelTypes(...BOARD_CHANNELS)
      .setRequired(true),
  ),
  sub('phase', 'Move the clock forward to the next day, evening or night').addStringOption(
    oneOf('to', 'The phase to begin', PHASES),
  ),
  sub('clock', 'Change the length of a game day, or stop the clock')
    .addIntegerOption((option) =>
      option
        .setName('minutes')
        .setDescription('How long a game day lasts')
        .setMinValue(DAY_MINUTES.least)
        .setMaxValue(DAY_MINUTES.most),
    )
    .addBooleanOption((option) => option.setName('paused').setDescription('Stop the clock, or start it again')),
  sub('status', "See the inn's health"),
  grant('give', 'Give a player things or coins', 'Who gets them'),
  grant('take', 'Take things or coins from a player', 'Who loses them'),
  sub('spawn', 'Check a named guest in, make a person appear, or start an event').addStringOption(
    suggested('what', 'The guest, person or event'),
  ),
  sub('flag', 'Show, set or clear a story flag')
    .addStringOption(oneOf('action', 'What to do', FLAG_ACTIONS))
    .addStringOption(suggested('name', 'Such as paid, landlady:paid, area:paid or world:paid', false))
    .addUserOption(player("Whose flag, if it is a player's", false))
    .addStringOption(oneOf('area', "Which area, if it is an area's", PLACES, false)),
  sub('reset', "Erase a player's game, after asking you").addUserOption(player('Who starts afresh')),
  sub('audit', 'Read what the admins have done, and check the books'),
];

export const definition = slash('admin', 'Run the inn').setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild);
for (const subcommand of SUBCOMMANDS) definition.addSubcommand(subcommand);
