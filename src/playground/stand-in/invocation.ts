// Turns what a member typed into the data of a command interaction, refusing what Discord's client would not send.
import { ApplicationCommandType, ApplicationCommandOptionType as OptionType } from 'discord.js';
import type { CommandOption, OptionValue, RunnableCommand } from '../shapes.ts';
import type { Channels } from './channels.ts';
import { BOT_ID, stableId } from './ids.ts';
import type { Upload, Uploads } from './uploads.ts';
import { BOT_MEMBER, memberJson, type Users } from './users.ts';

/** An attachment option takes a file. */
export type GivenValues = Record<string, OptionValue | Upload>;

type Resolved = Record<'channels' | 'users' | 'members' | 'attachments', Record<string, object>>;

/** Where a command is typed, and whom and what it can name there. */
export interface Setting {
  guildId: string;
  channels: Channels;
  users: Users;
  uploads: Uploads;
}

export function commandData(setting: Setting, command: RunnableCommand, values: GivenValues): object {
  const { guildId, channels, users, uploads } = setting;
  const missing = command.options.find(({ name, required }) => required && values[name] === undefined);
  if (missing) throw new Error(`The option "${missing.name}" is required.`);

  const resolved: Resolved = { channels: {}, users: {}, members: {}, attachments: {} };
  const options = Object.entries(values).map(([name, value]) => {
    const option = optionNamed(command, name);
    if (!fits(setting, option, value)) {
      throw new Error(`"${typeof value === 'object' ? value.name : value}" is not valid for the option "${name}".`);
    }
    if (typeof value === 'object') {
      const attachment = uploads.add(value);
      resolved.attachments[attachment.id] = attachment;
      return { type: option.type, name, value: attachment.id };
    }
    const id = String(value);
    if (option.type === OptionType.Channel) resolved.channels[id] = channels.json(id);
    if (option.type === OptionType.User) {
      const person = users.get(id);
      const { user, ...member } = person ? memberJson(person, guildId) : BOT_MEMBER;
      resolved.users[id] = user;
      resolved.members[id] = member;
    }
    return { type: option.type, name, value };
  });
  return { ...nest(command, options), resolved };
}

/** While a member types, nothing is checked or resolved, and no file is sent. */
export function autocompleteData(command: RunnableCommand, values: GivenValues, focused: string): object {
  if (!optionNamed(command, focused).autocomplete) throw new Error(`The option "${focused}" has no autocomplete.`);
  const typed = Object.entries(values).filter(([name]) => optionNamed(command, name).type !== OptionType.Attachment);
  const options = typed.map(([name, value]) => ({
    type: optionNamed(command, name).type,
    name,
    value,
    ...(name === focused && { focused: true }),
  }));
  return nest(command, options);
}

function optionNamed(command: RunnableCommand, name: string): CommandOption {
  const option = command.options.find((candidate) => candidate.name === name);
  if (!option) throw new Error(`/${command.name} has no option "${name}".`);
  return option;
}

function fits({ guildId, channels, users }: Setting, option: CommandOption, value: OptionValue | Upload): boolean {
  if (typeof value === 'object' || option.type === OptionType.Attachment) {
    return typeof value === 'object' && option.type === OptionType.Attachment;
  }
  if (option.choices?.length) return option.choices.some((choice) => choice.value === value);
  const { min_value: min = -Infinity, max_value: max = Infinity } = option;
  const inRange = typeof value === 'number' && value >= min && value <= max;
  switch (option.type) {
    case OptionType.String:
      return typeof value === 'string';
    case OptionType.Integer:
      return inRange && Number.isSafeInteger(value);
    case OptionType.Number:
      return inRange;
    case OptionType.Boolean:
      return typeof value === 'boolean';
    case OptionType.User:
      return value === BOT_ID || users.has(String(value));
    case OptionType.Channel:
      return channels
        .of(guildId)
        .some(({ id, type }) => id === value && (option.channel_types?.includes(type) ?? true));
    default:
      throw new Error(`The stand-in does not model options of type ${OptionType[option.type]}.`);
  }
}

/** Discord sends a subcommand as an option of its command, or of its group. */
function nest(command: RunnableCommand, given: object[]): object {
  const [name = '', ...path] = command.name.split(' ');
  const options = path.reduceRight(
    (inner, step, index) => [
      {
        type: index === path.length - 1 ? OptionType.Subcommand : OptionType.SubcommandGroup,
        name: step,
        options: inner,
      },
    ],
    given,
  );
  return { id: stableId('command', name), type: ApplicationCommandType.ChatInput, name, options };
}
