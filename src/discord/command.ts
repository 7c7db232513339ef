import {
  type ApplicationCommandOptionChoiceData,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  InteractionContextType,
  PermissionFlagsBits,
  SlashCommandBuilder,
} from 'discord.js';
import type { Session } from '../game/session.ts';
import type { Screen } from '../screens/screen.ts';

/** A slash command: its definition, and the screen it leads to. Both functions run inside the inn's transaction. */
export interface Command {
  definition: Pick<SlashCommandBuilder, 'name' | 'default_member_permissions' | 'toJSON'>;
  run(session: Session, interaction: ChatInputCommandInteraction<'cached'>): Screen;
  suggest?(session: Session, interaction: AutocompleteInteraction<'cached'>): ApplicationCommandOptionChoiceData[];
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

/** What a board needs, by the names that Discord's settings show. */
export const BOARD_PERMISSIONS = {
  'View Channel': PermissionFlagsBits.ViewChannel,
  'Send Messages': PermissionFlagsBits.SendMessages,
  'Attach Files': PermissionFlagsBits.AttachFiles,
};

/** All that the bot ever asks for. A raid may be in a thread. */
export const PERMISSIONS = [...Object.values(BOARD_PERMISSIONS), PermissionFlagsBits.SendMessagesInThreads];
