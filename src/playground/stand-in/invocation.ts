// Turns what a member typed into the data of a command interaction, refusing what Discord's client would not send.
import { ApplicationCommandType, ApplicationCommandOptionType as OptionType } from 'discord.js';
import type { CommandOption, OptionValue, OptionValues, RunnableCommand } from '../shapes.ts';
import type { Guild } from './guild.ts';
import { stableId } from './ids.ts';
import { memberJson, userJson } from './users.ts';

type Resolved = Record<'channels' | 'users' | 'members', Record<string, object>>;

export function commandData(guild: Guild, command: RunnableCommand, values: OptionValues): object {
  const missing = command.options.find(({ name, required }) => required && values[name] === undefined);
  if (missing) throw new Error(`The option "${missing.name}" is required.`);

  const resolved: Resolved = { channels: {}, users: {}, members: {} };
  const options = Object.entries(values).map(([name, value]) => {
    const option = optionNamed(command, name);
    if (!fits(guild, option, value)) throw new Error(`"${value}" is not valid for the option "${name}".`);
    const id = String(value);
    const user = guild.users.get(id);
    if (option.type === OptionType.Channel) resolved.channels[id] = guild.channelJson(id);
    if (option.type === OptionType.User && user) {
      resolved.users[id] = userJson(user);
      resolved.members[id] = memberJson(user);
    }
    return { type: option.type, name, value };
  });
  return { ...nest(command, options), resolved };
}

/** While a member types, nothing is checked or resolved. */
export function autocompleteData(command: RunnableCommand, values: OptionValues, focused: string): object {
  if (!optionNamed(command, focused).autocomplete) throw new Error(`The option "${focused}" has no autocomplete.`);
  const options = Object.entries(values).map(([name, value]) => ({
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

function fits(guild: Guild, option: CommandOption, value: OptionValue): boolean {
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
      return guild.users.has(String(value));
    case OptionType.Channel:
      return guild.channels.some(({ id, type }) => id === value && (option.channel_types?.includes(type) ?? true));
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
