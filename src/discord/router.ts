// The way of a click: route it, make the move in one transaction, and answer with one request.
import {
  type AutocompleteInteraction,
  type BaseInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  type MessageComponentInteraction,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Game } from '../game/game.ts';
import type { Session } from '../game/session.ts';
import { HINDRANCES } from '../screens/hindrances.ts';
import { answerCall, CALLS, PAGES, screenOf } from '../screens/index.ts';
import { adminsOnlyScreen, apologyScreen, foreignControlScreen, uninvitedScreen } from '../screens/notices.ts';
import type { Screen } from '../screens/screen.ts';
import { InnUnavailable } from '../store/unavailable.ts';
import type { Alerts } from './alerts.ts';
import { decode } from './codes.ts';
import type { Command } from './command.ts';
import { type Draw, type Message, translate } from './translate.ts';

const MOST_SUGGESTIONS = 25;

export interface RouterOptions {
  game: Game;
  commands: Command[];
  draw: Draw;
  log: Logger;
  alerts: Alerts;
}

type Answerable = ChatInputCommandInteraction | MessageComponentInteraction;

export class Router {
  readonly #options: RouterOptions;
  readonly #commands: Map<string, Command>;

  constructor(options: RouterOptions) {
    this.#options = options;
    this.#commands = new Map(options.commands.map((command) => [command.definition.name, command]));
  }

  /** Never rejects. If the answer is lost, the move stands, and the next click shows it. */
  async handle(interaction: Interaction): Promise<void> {
    try {
      if (interaction.isAutocomplete()) await this.#suggest(interaction);
      else if (interaction.isChatInputCommand() || interaction.isMessageComponent()) await this.#answer(interaction);
    } catch (error) {
      // The whole error would bring the request with it: a picture, and the interaction's token.
      this.#options.log.warn({ inn: interaction.guildId, reason: String(error) }, 'An answer did not reach Discord');
    }
  }

  async #suggest(interaction: AutocompleteInteraction): Promise<void> {
    const suggest = this.#commands.get(interaction.commandName)?.suggest;
    const choices =
      suggest && interaction.inCachedGuild() ? this.#play(interaction, (session) => suggest(session, interaction)) : [];
    await interaction.respond(choices.slice(0, MOST_SUGGESTIONS));
  }

  async #answer(interaction: Answerable): Promise<void> {
    const message = this.#messageFor(interaction);
    // A private message is edited in place. A public one is everybody's, so its buttons open a private one.
    if (interaction.isMessageComponent() && interaction.message.flags.has(MessageFlags.Ephemeral))
      await interaction.update(message);
    else await interaction.reply({ ...message, flags: message.flags | MessageFlags.Ephemeral });
  }

  #messageFor(interaction: Answerable): Message {
    const { draw, log } = this.#options;
    try {
      if (!interaction.inCachedGuild()) return translate(uninvitedScreen(), draw);
      if (interaction.isChatInputCommand()) return translate(this.#run(interaction), draw);
      const { screen, leaf } = this.#press(interaction);
      return translate(screen, draw, leaf);
    } catch (err) {
      log.error({ err, inn: interaction.guildId, reference: interaction.id }, 'An interaction failed');
      return translate(
        err instanceof InnUnavailable ? HINDRANCES[err.hindrance]() : apologyScreen(interaction.id),
        draw,
      );
    }
  }

  #run(interaction: ChatInputCommandInteraction<'cached'>): Screen {
    const command = this.#commands.get(interaction.commandName);
    if (!command) return foreignControlScreen();
    // A server can offer a command to more people than its definition does.
    const needed = command.definition.default_member_permissions;
    if (needed && !interaction.memberPermissions.has(BigInt(needed))) return adminsOnlyScreen();
    return this.#show(interaction, (session) => command.run(session, interaction));
  }

  #press(interaction: MessageComponentInteraction<'cached'>): { screen: Screen; leaf?: number } {
    const intent = decode(interaction.isStringSelectMenu() ? (interaction.values[0] ?? '') : interaction.customId);
    if (intent && 'claim' in intent && intent.playerId === interaction.user.id) {
      return { screen: this.#show(interaction, (session) => screenOf(session.make(intent.claim))) };
    }
    if (intent && 'link' in intent && Object.hasOwn(PAGES, intent.link.page)) {
      const { link, leaf } = intent;
      return { screen: this.#show(interaction, (session) => PAGES[link.page](session, link.topic)), leaf };
    }
    if (intent && 'call' in intent && Object.hasOwn(CALLS, intent.call)) {
      return { screen: this.#show(interaction, (session) => answerCall(session, intent)) };
    }
    return { screen: foreignControlScreen() };
  }

  #show(interaction: BaseInteraction<'cached'>, work: (session: Session) => Screen): Screen {
    return this.#play(interaction, (session) => this.#options.alerts.addTo(work(session), session.world, interaction));
  }

  #play<T>(interaction: BaseInteraction<'cached'>, work: (session: Session) => T): T {
    const { guildId, user, memberPermissions, channelId } = interaction;
    const admin = memberPermissions.has(PermissionFlagsBits.ManageGuild);
    return this.#options.game.play(guildId, user.id, (session) => work(Object.assign(session, { admin, channelId })));
  }
}
