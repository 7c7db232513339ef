import {
  type ApplicationCommandOptionChoiceData,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  InteractionContextType,
  SlashCommandBuilder,
} from 'discord.js';
import type { Desk, Office } from '../authoring/desk.ts';
import type { Session } from '../game/session.ts';
import type { Form } from '../screens/form.ts';
import type { Screen, Task } from '../screens/screen.ts';

/** A slash command: its definition, and the screen it leads to. `run` and `suggest` run inside the inn's transaction. */
export interface Command {
  definition: Pick<SlashCommandBuilder, 'name' | 'default_member_permissions' | 'toJSON'>;
  run(session: Session, interaction: ChatInputCommandInteraction<'cached'>): Screen;
  /** For a use that must wait for something first, outside any transaction. It resolves to what replaces `run`. */
  prepare?(office: Office, interaction: ChatInputCommandInteraction<'cached'>): Promise<Command['run']> | undefined;
  suggest?(session: Session, interaction: AutocompleteInteraction<'cached'>): Choices;
}

export type Choices = ApplicationCommandOptionChoiceData[];
export type Answer = Screen | Form | Promise<Screen | Form>;
/** `typed` is what a form was filled with. */
export type Tasks = Record<Task['task'], (desk: Desk, keys: string[], typed: Record<string, string>) => Answer>;

/** A command for authors. It runs outside any transaction, so it may wait for a download or for the checker. */
export interface DeskCommand extends Pick<Command, 'definition'> {
  attend(desk: Desk, interaction: ChatInputCommandInteraction<'cached'>): Answer;
  suggest(desk: Desk, interaction: AutocompleteInteraction<'cached'>): Choices;
  /** What its controls and forms lead to. */
  tasks: Tasks;
}

/** Offered in servers only, since a direct message has no inn. */
export function slash(name: string, description: string): SlashCommandBuilder {
  return new SlashCommandBuilder().setName(name).setDescription(description).setContexts(InteractionContextType.Guild);
}

/** Those with a name that has the typed text in it, in any case. An exact match comes first. */
export function matching<T>(typed: string, options: readonly T[], namesOf: (option: T) => string[]): T[] {
  const wanted = typed.trim().toLowerCase();
  const having = (test: (name: string) => boolean): T[] =>
    options.filter((option) => namesOf(option).some((name) => test(name.toLowerCase())));
  return [...new Set([...having((name) => name === wanted), ...having((name) => name.includes(wanted))])];
}
