// One open page: it is shown what its member may see, and acts as that member.
import { ComponentType, MessageFlags, SnowflakeUtil } from 'discord.js';
import type { WebSocket } from 'ws';
import type { Outcome, PageEvent, PageMessage } from './page-protocol.ts';
import { type ParsedAction, requestSchema } from './page-requests.ts';
import type { User } from './shapes.ts';
import type { Backend } from './stand-in/backend.ts';
import { BOT_NAME, GUILD_ID } from './stand-in/ids.ts';
import type { OpenModal } from './stand-in/interaction.ts';
import { type Message, viewerOf } from './stand-in/message.ts';
import { attachmentPath } from './stand-in/messages.ts';
import { UPLOAD_LIMIT } from './stand-in/uploads.ts';

const UNSUPPORTED_DATA = 1003;

export class Visitor {
  readonly #socket: WebSocket;
  readonly #backend: Backend;
  #user: User;
  /** The last that was opened. */
  #modal: OpenModal | undefined;

  constructor(socket: WebSocket, backend: Backend, user: User) {
    this.#socket = socket;
    this.#backend = backend;
    this.#user = user;
    socket.on('message', (text) => this.#receive(text.toString()).catch(() => socket.close(UNSUPPORTED_DATA)));
    this.#showEverything();
  }

  showCommands(): void {
    this.#send({ kind: 'commands', commands: this.#backend.commands.offeredTo(this.#user) });
  }

  showSaved(message: Message): void {
    if (this.#sees(message)) this.#send({ kind: 'saved', message: pageMessage(message) });
  }

  showDeleted(message: Message): void {
    if (this.#sees(message)) this.#send({ kind: 'deleted', messageId: message.id });
  }

  #showEverything(): void {
    const { users, channels, commands, messages } = this.#backend;
    const visible = messages.all().filter((message) => this.#sees(message));
    const view = {
      botName: BOT_NAME,
      me: this.#user,
      users: [...users.values()],
      channels: channels.of(GUILD_ID).map(({ id, name, type, parentId }) => ({ id, name, type, parentId })),
      commands: commands.offeredTo(this.#user),
      messages: visible.map(pageMessage),
      uploadLimit: UPLOAD_LIMIT,
    };
    this.#send({ kind: 'view', view });
  }

  async #receive(text: string): Promise<void> {
    const { requestId, action } = requestSchema.parse(JSON.parse(text));
    const outcome = await this.#perform(action).catch((error: Error) => ({ error: error.message }));
    this.#send({ kind: 'outcome', requestId, outcome });
  }

  async #perform(action: ParsedAction): Promise<Outcome> {
    const { users, interactions, messages } = this.#backend;
    switch (action.kind) {
      case 'become':
        this.#user = users.get(action.userId) ?? this.#user;
        this.#modal = undefined;
        this.#showEverything();
        return {};
      case 'command':
        return this.#outcomeOf(await interactions.runCommand(this.#user, action));
      case 'suggest':
        return { choices: await interactions.suggest(this.#user, action, action.focused) };
      case 'control':
        if (!this.#sees(messages.get(action.messageId))) return { error: 'That message is private' };
        return this.#outcomeOf(await interactions.useControl(this.#user, action));
      case 'submit': {
        if (!this.#modal) return { error: 'The playground has restarted since this form was opened. Open it again.' };
        const entries = new Map(action.entries.map(({ customId, entry }) => [customId, entry]));
        return this.#outcomeOf(await interactions.submit(this.#user, this.#modal, entries));
      }
      case 'dismiss':
        if (viewerOf(messages.get(action.messageId)) !== this.#user.id) return { error: 'That message is not yours' };
        messages.delete(action.messageId);
        return {};
    }
  }

  #outcomeOf(answer: Message | OpenModal): Outcome {
    if (!('modal' in answer)) return { messageId: answer.id };
    this.#modal = answer;
    return { modal: answer.modal };
  }

  #sees(message: Message): boolean {
    return (viewerOf(message) ?? this.#user.id) === this.#user.id;
  }

  #send(event: PageEvent): void {
    this.#socket.send(JSON.stringify(event));
  }
}

function pageMessage(message: Message): PageMessage {
  const { id, channelId, cause, content, components, attachments } = message;
  return {
    id,
    channelId,
    createdAt: SnowflakeUtil.timestampFrom(id),
    edited: message.editedAt !== undefined,
    private: viewerOf(message) !== undefined,
    loading: (message.flags & MessageFlags.Loading) !== 0,
    used: cause?.command ? { userId: cause.userId, command: cause.command } : undefined,
    components: content ? [{ type: ComponentType.TextDisplay, content }, ...components] : components,
    files: Object.fromEntries(
      attachments.map((file) => [
        `attachment://${file.name}`,
        { name: file.name, path: attachmentPath(file), size: file.bytes.length },
      ]),
    ),
  };
}
