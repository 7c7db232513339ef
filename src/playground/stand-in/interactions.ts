// What members do: each command, click and keystroke goes to the bot as an interaction.
import { ComponentType, InteractionContextType, InteractionType } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Choice, RunnableCommand, User } from '../shapes.ts';
import type { Channels } from './channels.ts';
import type { Commands } from './commands.ts';
import type { Gateway } from './gateway.ts';
import type { Guilds } from './guilds.ts';
import { BOT_ID, newId } from './ids.ts';
import { type Answer, Interaction, type OpenModal, type Trigger } from './interaction.ts';
import { autocompleteData, commandData, type GivenValues } from './invocation.ts';
import type { Message } from './message.ts';
import type { Messages } from './messages.ts';
import { type Entry, submissionData } from './submission.ts';
import { UPLOAD_LIMIT, type Uploads } from './uploads.ts';
import { memberJson, type Users } from './users.ts';

interface Parts {
  gateway: Gateway;
  guilds: Guilds;
  users: Users;
  channels: Channels;
  commands: Commands;
  messages: Messages;
  uploads: Uploads;
}

export interface Invocation {
  channelId: string;
  /** With its subcommand, as `admin phase`. */
  command: string;
  values: GivenValues;
}

export interface ControlUse {
  messageId: string;
  customId: string;
  /** The option chosen, if the control is a select. */
  value?: string;
}

interface Act extends Omit<Trigger, 'cause' | 'messageId'> {
  message?: Message;
  command?: string;
  data: object;
}

export class Interactions {
  readonly #parts: Parts;
  readonly #byToken = new LRUCache<string, Interaction>({ max: 10_000, ttl: 15 * 60_000 });

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  find(token: string): Interaction | undefined {
    return this.#byToken.get(token);
  }

  async runCommand(user: User, { channelId, command, values }: Invocation): Promise<Message | OpenModal> {
    const { channels, users, uploads } = this.#parts;
    const setting = { guildId: channels.get(channelId).guildId, channels, users, uploads };
    const data = commandData(setting, this.#offered(user, command), values);
    return this.#send(user, { type: InteractionType.ApplicationCommand, channelId, command, data });
  }

  async suggest(user: User, { channelId, command, values }: Invocation, focused: string): Promise<Choice[]> {
    const data = autocompleteData(this.#offered(user, command), values, focused);
    return this.#send(user, { type: InteractionType.ApplicationCommandAutocomplete, channelId, data });
  }

  /** The custom id need not be on the message any more: a real client can be out of date too. */
  async useControl(user: User, { messageId, customId, value }: ControlUse): Promise<Message | OpenModal> {
    const message = this.#parts.messages.get(messageId);
    const data =
      value === undefined
        ? { component_type: ComponentType.Button, custom_id: customId }
        : { component_type: ComponentType.StringSelect, custom_id: customId, values: [value] };
    return this.#send(user, { type: InteractionType.MessageComponent, channelId: message.channelId, message, data });
  }

  /** The message that opened the modal may have changed since, or gone. */
  async submit(user: User, opened: OpenModal, entries: Map<string, Entry>): Promise<Message> {
    const { messages, uploads } = this.#parts;
    const data = submissionData(opened.modal, entries, uploads);
    const message = opened.message && (messages.find(opened.message.id) ?? opened.message);
    return this.#send(user, { type: InteractionType.ModalSubmit, channelId: opened.channelId, message, data });
  }

  #offered(user: User, name: string): RunnableCommand {
    const offered = this.#parts.commands.offeredTo(user);
    const command = offered.find((candidate) => candidate.name === name);
    if (command) return command;
    throw new Error(`${user.name} is not offered /${name}, only: ${offered.map((other) => other.name).join(', ')}`);
  }

  /** The type of an interaction decides which callbacks it takes, and so which kind of answer it gets. */
  #send<Expected extends Answer>(user: User, { type, channelId, message, command, data }: Act): Promise<Expected> {
    const { gateway, guilds, channels, messages } = this.#parts;
    const guildId = guilds.reach(channelId);
    const id = newId();
    const token = crypto.randomUUID();
    gateway.dispatch(guildId, 'INTERACTION_CREATE', {
      id,
      token,
      type,
      data,
      version: 1,
      application_id: BOT_ID,
      context: InteractionContextType.Guild,
      guild_id: guildId,
      channel_id: channelId,
      channel: channels.json(channelId),
      member: memberJson(user, guildId),
      message: message && messages.json(message),
      app_permissions: channels.botPermissions(channelId).toString(),
      locale: 'en-US',
      guild_locale: 'en-US',
      entitlements: [],
      authorizing_integration_owners: { 0: guildId },
      attachment_size_limit: UPLOAD_LIMIT,
    });
    const cause = { interactionId: id, userId: user.id, command };
    const interaction = new Interaction({ type, channelId, messageId: message?.id, cause }, messages);
    this.#byToken.set(token, interaction);
    return interaction.answer() as Promise<Expected>;
  }
}
