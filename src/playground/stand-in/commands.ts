// The slash commands that the bot has registered, and the limits on them.
import { EventEmitter } from 'node:events';
import { ApplicationCommandType, ApplicationCommandOptionType as OptionType } from 'discord.js';
import { z } from 'zod';
import type { CommandDefinition, CommandOption, RunnableCommand, User } from '../shapes.ts';
import { allDistinct, text } from './components.ts';
import { parseBody } from './errors.ts';
import { BOT_ID, stableId } from './ids.ts';
import { permissionsOf } from './users.ts';

export const choicesSchema = z.array(z.object({ name: text(100), value: z.union([text(100), z.number()]) })).max(25);

const name = z.string().regex(/^[-_\p{Ll}\p{Lo}\p{N}]{1,32}$/u, 'must be 1 to 32 lower-case letters, digits, - or _');

function namesAreDistinct(named: { name: string }[]): boolean {
  return allDistinct(named.map((item) => item.name));
}

const optionsSchema: z.ZodType<CommandOption[]> = z.lazy(() =>
  z
    .array(optionSchema)
    .max(25)
    .refine(namesAreDistinct, 'option names must be distinct')
    .refine(
      (options) => options.every((option, index) => !option.required || index === 0 || options[index - 1]?.required),
      'required options must come first',
    )
    .refine(
      (options) => options.every(isSubcommand) || !options.some(isSubcommand),
      'subcommands cannot be mixed with other options',
    ),
);

const optionSchema = z
  .object({
    type: z.enum(OptionType),
    name,
    description: text(100),
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    choices: choicesSchema.optional(),
    min_value: z.number().optional(),
    max_value: z.number().optional(),
    channel_types: z.array(z.int()).optional(),
    options: optionsSchema.optional(),
  })
  .refine(({ autocomplete, choices }) => !(autocomplete && choices?.length), 'autocomplete excludes choices');

const commandSchema = z
  .object({
    name,
    description: text(100),
    options: optionsSchema.optional(),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  })
  .refine((command) => characterCount(command) <= 8000, 'a command holds 8000 characters at most');

const commandsSchema = z.array(commandSchema).max(100).refine(namesAreDistinct, 'command names must be distinct');

function characterCount({ name, description, options = [], choices = [] }: Omit<CommandOption, 'type'>): number {
  const own = [name, description, ...choices.flatMap((choice) => [choice.name, choice.value])].join('').length;
  return options.reduce((sum, option) => sum + characterCount(option), own);
}

function isSubcommand({ type }: CommandOption): boolean {
  return type === OptionType.Subcommand || type === OptionType.SubcommandGroup;
}

function runnablesOf({ name, description, options = [] }: CommandDefinition): RunnableCommand[] {
  if (!options.some(isSubcommand)) return [{ name, description, options }];
  return options.flatMap((option) => runnablesOf({ ...option, name: `${name} ${option.name}` }));
}

function mayUse(user: User, { default_member_permissions: permissions }: CommandDefinition): boolean {
  if (!permissions) return true;
  // "0" keeps a command for administrators, and no member here is one.
  return permissions !== '0' && (BigInt(permissions) & ~permissionsOf(user)) === 0n;
}

export class Commands extends EventEmitter<{ registered: [] }> {
  #definitions: CommandDefinition[] | undefined;

  get registered(): boolean {
    return this.#definitions !== undefined;
  }

  replaceAll(body: unknown): void {
    this.#definitions = parseBody(commandsSchema, body);
    this.emit('registered');
  }

  offeredTo(user: User): RunnableCommand[] {
    return (this.#definitions ?? []).filter((definition) => mayUse(user, definition)).flatMap(runnablesOf);
  }

  toJSON(): object[] {
    return (this.#definitions ?? []).map((definition) => ({
      ...definition,
      id: stableId('command', definition.name),
      type: ApplicationCommandType.ChatInput,
      application_id: BOT_ID,
      version: '1',
    }));
  }
}
