import { PermissionFlagsBits, type SlashCommandStringOption, type SlashCommandSubcommandBuilder } from 'discord.js';
import { SIZE_LIMIT } from '../../src/content/limits.ts';
import { slash } from '../../src/discord/command.ts';

/** `/content preview` has an option for each. */
export const PREVIEW_OPTIONS = {
  dialog: 'A dialog to play',
  guest: 'A named guest to rob',
  archetype: 'A kind of guest to rob',
  item: 'An item to hold',
  container: 'A kind of container to search',
  map: 'A map to walk',
  shop: 'A shop to visit',
} as const;

const NEW = {
  guest: 'A guest, with a voice, a portrait and a prize to steal',
  item: 'Something to find, sell or give',
  npc: 'Someone who stands about and says things',
  shop: 'A shop, and what it sells',
};

type Build<T> = (builder: T) => T;

function named(name: string, description: string): Build<SlashCommandSubcommandBuilder> {
  return (subcommand) => subcommand.setName(name).setDescription(description);
}

function text(
  name: string,
  description: string,
  { required = false, suggested = true } = {},
): Build<SlashCommandStringOption> {
  return (option) =>
    option.setName(name).setDescription(description).setMaxLength(500).setRequired(required).setAutocomplete(suggested);
}

export const definition = slash('content', 'Add guests, things and stories of your own')
  .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
  .addSubcommandGroup((group) => {
    for (const [kind, description] of Object.entries(NEW)) group.addSubcommand(named(kind, description));
    return group.setName('new').setDescription('Make something by filling in a form');
  })
  .addSubcommand((edit) =>
    named(
      'edit',
      'Change an entry in a form',
    )(edit).addStringOption(text('entry', 'Yours, or a shipped one', { required: true })),
  )
  .addSubcommand((remove) =>
    named('remove', 'Remove one of your entries')(remove).addStringOption(text('entry', 'Which', { required: true })),
  )
  .addSubcommand((upload) =>
    named(
      'upload',
      'Check a pack or a dialog, and see what it would change',
    )(upload).addAttachmentOption((option) =>
      option.setName('file').setDescription(`TOML, up to ${SIZE_LIMIT}`).setRequired(true),
    ),
  )
  .addSubcommand(named('list', "See this server's own content"))
  .addSubcommand((copy) =>
    named(
      'export',
      "Download this server's content as TOML",
    )(copy).addStringOption(text('entry', 'Just this one, which may be a shipped one')),
  )
  .addSubcommand(named('history', 'See who changed what'))
  .addSubcommand((rollback) =>
    named(
      'rollback',
      'Go back to an earlier version',
    )(rollback).addIntegerOption((option) =>
      option
        .setName('version')
        .setDescription('The one before this, unless you say')
        .setMinValue(0)
        .setAutocomplete(true),
    ),
  )
  .addSubcommand((preview) => {
    for (const [name, description] of Object.entries(PREVIEW_OPTIONS)) preview.addStringOption(text(name, description));
    return named(
      'preview',
      'Try something in a sandbox, where nothing is real',
    )(preview)
      .addStringOption(text('node', 'Where to begin the dialog, if not at its start'))
      .addStringOption(
        text('flags', 'Flags to begin with, such as: npc:visited world:comet-seen', { suggested: false }),
      )
      .addStringOption(text('holding', 'Ids of items to begin with, such as: cheese turnip', { suggested: false }));
  })
  .addSubcommand((map) =>
    named(
      'map',
      'Draw a dialog as a graph, with its problems marked',
    )(map).addStringOption(text('dialog', 'Which', { required: true })),
  );
