// `/content`. Each subcommand reads its options and hands over to a task, as each control on its screens does.
import type { ChatInputCommandInteraction } from 'discord.js';
import type { Desk } from '../../src/authoring/desk.ts';
import { headOf } from '../../src/authoring/library.ts';
import type { Answer, DeskCommand } from '../../src/discord/command.ts';
import { changing } from './changing.ts';
import { definition } from './definition.ts';
import { looking } from './looking.ts';
import { previewAsked, previewing } from './previewing.ts';
import { suggest } from './suggest.ts';
import { upload } from './upload.ts';

type Options = ChatInputCommandInteraction<'cached'>['options'];

const subcommands: Record<string, (desk: Desk, options: Options) => Answer> = {
  new: (desk, options) => changing.new(desk, [options.getSubcommand()]),
  edit: (desk, options) => changing.edit(desk, [options.getString('entry', true)]),
  remove: (desk, options) => changing.remove(desk, [options.getString('entry', true)]),
  upload: (desk, options) => upload(desk, options.getAttachment('file', true)),
  list: (desk) => looking.list(desk, []),
  export: (desk, options) => looking.export(desk, [options.getString('entry') ?? '']),
  history: (desk) => looking.history(desk),
  rollback(desk, options) {
    const version = options.getInteger('version') ?? desk.visit(({ db }) => headOf(db).version - 1);
    return version < 0 ? looking.history(desk) : changing.rollback(desk, [`${version}`]);
  },
  preview: previewAsked,
  map: (desk, options) => looking.map(desk, [options.getString('dialog', true)]),
};

export const content: DeskCommand = {
  definition,
  tasks: { ...looking, ...changing, ...previewing },
  attend: (desk, { options }) =>
    (subcommands[options.getSubcommandGroup() ?? options.getSubcommand()] as (typeof subcommands)[string])(
      desk,
      options,
    ),
  suggest,
};
