// The way of a click: route it, make the move in one transaction, and answer with one request.

import type {
  AutocompleteInteraction,
  BaseInteraction,
  ChatInputCommandInteraction,
  Interaction,
  MessageComponentInteraction,
  ModalSubmitInteraction,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Office } from '../authoring/desk.ts';
import type { Session } from '../game/session.ts';
import { tooLateScreen } from '../screens/authoring/notices.ts';
import type { Form } from '../screens/form.ts';
import { HINDRANCES } from '../screens/hindrances.ts';
import { answerCall, CALLS, PAGES, screenOf } from '../screens/index.ts';
import { adminsOnlyScreen, apologyScreen, foreignControlScreen, uninvitedScreen } from '../screens/notices.ts';
import type { Screen } from '../screens/screen.ts';
import { InnUnavailable } from '../store/unavailable.ts';
import type { Alerts } from './alerts.ts';
import { Authors } from './authors.ts';
import { decode, isForSandbox } from './codes.ts';
import type { Answer, Choices, Command, DeskCommand } from './command.ts';
import { shorten } from './markdown.ts';
import { typedIn } from './modal.ts';
import { isAdmin } from './permissions.ts';
import { type Answerable, reply } from './reply.ts';
import { type DrawLater, illustrate, type Message } from './translate.ts';

const SUGGESTIONS = { most: 25, name: 100 };

export interface RouterOptions {
  office: Office;
  commands: (Command | DeskCommand)[];
  draw: DrawLater;
  log: Logger;
  alerts: Alerts;
}

type Control = MessageComponentInteraction<'cached'> | ModalSubmitInteraction<'cached'>;

export class Router {
  readonly #options: RouterOptions;
  readonly #commands: Map<string, Command | DeskCommand>;
  readonly #authors: Authors;

  constructor(options: RouterOptions) {
    const { office, commands } = options;
    this.#options = options;
    this.#commands = new Map(commands.map((command) => [command.definition.name, command]));
    this.#authors = new Authors(
      office,
      commands.filter((command) => 'tasks' in command),
    );
  }

  /** Never rejects. If the answer is lost, the move stands, and the next click shows it. */
  async handle(interaction: Interaction): Promise<void> {
    const { draw, log } = this.#options;
    try {
      if (interaction.isAutocomplete()) await interaction.respond(await this.#suggest(interaction));
      else if (interaction.isChatInputCommand() || interaction.isMessageComponent() || interaction.isModalSubmit())
        await reply(interaction, this.#answer(interaction), () => illustrate(tooLateScreen(), draw));
    } catch (error) {
      // The whole error would bring the request with it: a picture, and the interaction's token.
      log.warn({ inn: interaction.guildId, reason: String(error) }, 'An answer did not reach Discord');
    }
  }

  async #suggest(interaction: AutocompleteInteraction): Promise<Choices> {
    const command = this.#commands.get(interaction.commandName);
    if (!command?.suggest || !interaction.inCachedGuild()) return [];
    await this.#options.office.library.ready(interaction.guildId);
    const choices =
      'tasks' in command
        ? this.#authors.suggest(command, interaction)
        : this.#play(interaction, (session) => command.suggest?.(session, interaction) ?? []);
    return choices
      .slice(0, SUGGESTIONS.most)
      .map((choice) => ({ ...choice, name: shorten(choice.name, SUGGESTIONS.name) }));
  }

  async #answer(interaction: Answerable): Promise<Message | Form> {
    const { office, draw, log } = this.#options;
    try {
      if (!interaction.inCachedGuild()) return await illustrate(uninvitedScreen(), draw);
      await office.library.ready(interaction.guildId);
      const { answer, leaf = 0 } = interaction.isChatInputCommand()
        ? { answer: this.#run(interaction) }
        : this.#press(interaction);
      const shown = await answer;
      return 'fields' in shown ? shown : await illustrate(this.#authors.alert(interaction, shown), draw, leaf);
    } catch (err) {
      log.error({ err, inn: interaction.guildId, reference: interaction.id }, 'An interaction failed');
      return illustrate(
        err instanceof InnUnavailable ? HINDRANCES[err.hindrance]() : apologyScreen(interaction.id),
        draw,
      );
    }
  }

  #run(interaction: ChatInputCommandInteraction<'cached'>): Answer {
    const command = this.#commands.get(interaction.commandName);
    if (!command) return foreignControlScreen();
    if ('tasks' in command) return this.#authors.atDesk(interaction, (desk) => command.attend(desk, interaction));
    // A server can offer a command to more people than its definition does.
    const needed = command.definition.default_member_permissions;
    if (needed && !interaction.memberPermissions.has(BigInt(needed))) return adminsOnlyScreen();
    const show = (run: Command['run']): Screen => this.#show(interaction, (session) => run(session, interaction));
    return command.prepare?.(this.#options.office, interaction)?.then(show) ?? show(command.run);
  }

  #press(interaction: Control): { answer: Answer; leaf?: number } {
    const code = interaction.isStringSelectMenu() ? (interaction.values[0] ?? '') : interaction.customId;
    const intent = decode(code);
    const show = (work: (session: Session) => Screen): Screen =>
      isForSandbox(code) ? this.#authors.inSandbox(interaction, work) : this.#show(interaction, work);
    if (intent && 'claim' in intent && intent.playerId === interaction.user.id) {
      return { answer: show((session) => screenOf(session.make(intent.claim))) };
    }
    if (intent && 'link' in intent && Object.hasOwn(PAGES, intent.link.page)) {
      const { link, leaf } = intent;
      return { answer: show((session) => PAGES[link.page](session, link.topic)), leaf };
    }
    if (intent && 'call' in intent && Object.hasOwn(CALLS, intent.call)) {
      return { answer: show((session) => answerCall(session, intent)) };
    }
    if (intent && 'task' in intent) {
      const typed = interaction.isModalSubmit() ? typedIn(interaction) : {};
      return { answer: this.#authors.perform(interaction, intent, typed) };
    }
    return { answer: foreignControlScreen() };
  }

  #show(interaction: BaseInteraction<'cached'>, work: (session: Session) => Screen): Screen {
    return this.#play(interaction, (session) => this.#options.alerts.addTo(work(session), session.world, interaction));
  }

  #play<T>(interaction: BaseInteraction<'cached'>, work: (session: Session) => T): T {
    const { guildId, user, channelId } = interaction;
    const admin = isAdmin(interaction);
    return this.#options.office.game.play(guildId, user.id, (session) =>
      work(Object.assign(session, { admin, channelId })),
    );
  }
}
