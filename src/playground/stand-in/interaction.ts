// One interaction: its single callback, and the edits and follow-ups that its token allows afterwards.
import { InteractionResponseType as Callback, InteractionType, MessageFlags } from 'discord.js';
import { z } from 'zod';
import type { Choice, Modal } from '../shapes.ts';
import { choicesSchema } from './commands.ts';
import { apiError, invalidBody, parseBody } from './errors.ts';
import { type Attachment, type Cause, type Draft, type Message, parseDraft } from './message.ts';
import type { Messages } from './messages.ts';
import { modalSchema } from './modal.ts';

const ANSWER_WITHIN_MS = 3000;
/** Discord allows 15 minutes after a defer. No test or player would wait so long. */
const FINISH_WITHIN_MS = 10_000;

const REPLIES = [Callback.ChannelMessageWithSource, Callback.DeferredChannelMessageWithSource];
/** Allowed to whatever came from a message: a control, or the modal that one opened. */
const UPDATES = [Callback.DeferredMessageUpdate, Callback.UpdateMessage];

const CALLBACKS_ALLOWED = {
  [InteractionType.ApplicationCommand]: [...REPLIES, Callback.Modal],
  [InteractionType.MessageComponent]: [...REPLIES, Callback.Modal],
  [InteractionType.ModalSubmit]: REPLIES,
  [InteractionType.ApplicationCommandAutocomplete]: [Callback.ApplicationCommandAutocompleteResult],
};

const callbackSchema = z.object({ type: z.enum(Callback), data: z.unknown().optional() });
const suggestionsSchema = z.object({ choices: choicesSchema });

export interface Trigger {
  type: keyof typeof CALLBACKS_ALLOWED;
  channelId: string;
  cause: Cause;
  /** The message whose control was used. */
  messageId?: string;
}

/** A modal lives in the member's client, which remembers where it was opened. */
export interface OpenModal {
  modal: Modal;
  channelId: string;
  /** The message whose control opened it. */
  message?: Message;
}

/** What the member ends up seeing. */
export type Answer = Message | OpenModal | Choice[];

export class Interaction {
  readonly #trigger: Trigger;
  readonly #messages: Messages;
  #state: 'open' | 'acknowledged' | 'lapsed' = 'open';
  #originalId: string | undefined;
  #timer: NodeJS.Timeout | undefined;
  /** Dropped once settled, or every live token would keep its answer's pictures in memory. */
  #waiting: PromiseWithResolvers<Answer> | undefined;

  constructor(trigger: Trigger, messages: Messages) {
    this.#trigger = trigger;
    this.#messages = messages;
    this.#originalId = trigger.messageId;
  }

  /** Starts the bot's three seconds. After a defer, the answer is the edit or follow-up that comes next. */
  answer(): Promise<Answer> {
    this.#waiting = Promise.withResolvers();
    this.#timer = setTimeout(() => {
      this.#state = 'lapsed';
      this.#settle(new Error('The application did not respond'));
    }, ANSWER_WITHIN_MS).unref();
    return this.#waiting.promise;
  }

  /** Returns what the bot gets if it asks `with_response`. */
  callback(body: unknown, uploads: Attachment[]): { type: Callback; message?: Message } {
    if (this.#state === 'lapsed') throw apiError('unknownInteraction');
    if (this.#state === 'acknowledged') throw apiError('answeredAlready');
    const { type, data } = parseBody(callbackSchema, body);
    const { type: asked, channelId, messageId } = this.#trigger;
    if (![...CALLBACKS_ALLOWED[asked], ...(messageId ? UPDATES : [])].includes(type)) {
      throw invalidBody(`${Callback[type]} does not answer this ${InteractionType[asked]}`);
    }

    if (type === Callback.Modal) {
      this.#settle({ modal: parseBody(modalSchema, data), channelId, message: this.#messages.find(messageId ?? '') });
      this.#state = 'acknowledged';
      return { type };
    }
    if (type === Callback.ApplicationCommandAutocompleteResult) {
      this.#settle(parseBody(suggestionsSchema, data).choices);
      this.#state = 'acknowledged';
      return { type };
    }
    const message = this.#respond(type, parseDraft(data, uploads));
    this.#state = 'acknowledged';
    this.#originalId = message.id;
    if (type === Callback.DeferredMessageUpdate) this.#settleUnlessAnswered(message, ANSWER_WITHIN_MS);
    else if (type === Callback.DeferredChannelMessageWithSource) {
      this.#settleUnlessAnswered(new Error('The application deferred its reply and never sent it'), FINISH_WITHIN_MS);
    } else this.#settle(message);
    return { type, message };
  }

  /** A message that this token reaches: `@original`, or one that it made. */
  message(id: string): Message {
    if (this.#state !== 'acknowledged' || !this.#originalId) throw apiError('unknownWebhook');
    const message = this.#messages.get(id === '@original' ? this.#originalId : id);
    const isOwn = message.id === this.#originalId || message.cause?.interactionId === this.#trigger.cause.interactionId;
    if (!isOwn) throw apiError('unknownMessage');
    return message;
  }

  edit(id: string, draft: Draft): Message {
    const message = this.#messages.edit(this.message(id).id, draft);
    this.#settle(message);
    return message;
  }

  followUp(draft: Draft): Message {
    if (this.#state !== 'acknowledged' || !this.#originalId) throw apiError('unknownWebhook');
    // The first follow-up after a deferred reply takes the place of "is thinking…".
    const original = this.#messages.find(this.#originalId);
    if (original && original.flags & MessageFlags.Loading) return this.edit(original.id, draft);
    const { channelId, cause } = this.#trigger;
    const message = this.#messages.create(channelId, draft, { ...cause, command: undefined });
    this.#settle(message);
    return message;
  }

  #respond(type: Callback, draft: Draft): Message {
    const { channelId, cause, messageId = '' } = this.#trigger;
    switch (type) {
      case Callback.UpdateMessage:
        return this.#messages.edit(messageId, draft);
      case Callback.DeferredMessageUpdate:
        return this.#messages.get(messageId);
      case Callback.DeferredChannelMessageWithSource:
        if ((draft.flags ?? 0) & ~MessageFlags.Ephemeral) throw invalidBody('a defer takes only the ephemeral flag');
        return this.#messages.createLoading(channelId, draft, cause);
      default:
        return this.#messages.create(channelId, draft, cause);
    }
  }

  #settleUnlessAnswered(outcome: Answer | Error, withinMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#settle(outcome), withinMs).unref();
  }

  #settle(outcome: Answer | Error): void {
    clearTimeout(this.#timer);
    if (outcome instanceof Error) this.#waiting?.reject(outcome);
    else this.#waiting?.resolve(outcome);
    this.#timer = undefined;
    this.#waiting = undefined;
  }
}
