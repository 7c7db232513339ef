// What the benchmarks' members type and press. It comes from the commands' definitions, so a new one is timed at once.
import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOption,
  ApplicationCommandOptionType as Type,
} from 'discord.js';
import { commands } from '../commands/index.ts';
import { decode } from '../src/discord/codes.ts';
import type { Control, Member, Screen } from '../src/playground/stand-in.ts';
import type { Whim } from './whim.ts';

interface Runnable {
  name: string;
  required: APIApplicationCommandBasicOption[];
}

function runnables(name: string, options: APIApplicationCommandOption[] = []): Runnable[] {
  const parts = options.filter((option) => option.type === Type.Subcommand || option.type === Type.SubcommandGroup);
  if (parts.length > 0) return parts.flatMap((part) => runnables(`${name} ${part.name}`, part.options));
  return [{ name, required: options.filter((option) => option.required) as Runnable['required'] }];
}

export const EVERY_COMMAND = commands.flatMap(({ definition }) =>
  runnables(definition.name, definition.toJSON().options),
);

/** Those of everyday play, which need nothing filled in. */
export const COMMANDS = EVERY_COMMAND.filter(
  ({ name, required }) => required.length === 0 && !/^(admin|content|privacy)/.test(name),
).map(({ name }) => name);

/** The first value that fits each required option. */
export async function valuesFor(
  member: Member,
  { name, required }: Runnable,
  otherId: string,
): Promise<Parameters<Member['command']>[1]> {
  const values = await Array.fromAsync(required, async (option) => {
    if (option.type === Type.User) return [option.name, otherId];
    if (option.type === Type.Channel) return [option.name, member.channelId];
    if (option.type === Type.Attachment) return [option.name, { name: 'pack.toml', bytes: '# Nothing yet\n' }];
    const suggested =
      'autocomplete' in option && option.autocomplete ? await member.suggest(name, option.name, '') : [];
    const [choice] = ('choices' in option && option.choices) || suggested;
    return [option.name, choice?.value ?? (option.type === Type.String ? 'nothing' : 1)];
  });
  return Object.fromEntries(values);
}

/** The first word of its move's id, or the page that it leads to. */
export function kindOf({ value, customId }: Control): string {
  const intent = decode(value ?? customId);
  if (intent && 'claim' in intent) return intent.claim.id.split('-')[0] as string;
  if (intent && 'call' in intent) return `call ${intent.call}`;
  return intent && 'link' in intent ? `page ${intent.link.page}` : 'task';
}

/** A click of random play: usually a control, and now and then a command. */
export function chooseClick(member: Member, whim: Whim): { kind: string; click(): Promise<Screen> } {
  const { screen } = member;
  if (screen.controls.length === 0 || whim.chance.percent(6)) {
    const command = whim.chance.pick(COMMANDS);
    return { kind: `/${command}`, click: () => member.command(command) };
  }
  const control = whim.pick(screen.controls, kindOf);
  return { kind: kindOf(control), click: () => member.use(control, screen) };
}
