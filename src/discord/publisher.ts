// Sends what the outbox holds: one request at a time for an inn, spaced out, and always of the latest state.
import { addAbortListener } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  type REST,
  type RESTPostAPIChannelMessageResult,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Game } from '../game/game.ts';
import { type Delivery, type Post, pendingPosts, settle } from '../game/world/outbox.ts';
import { POSTS } from '../screens/index.ts';
import type { Screen } from '../screens/screen.ts';
import { type Draw, translate } from './translate.ts';

const LONGEST_BACK_OFF = 5 * 60_000;

/** Any other refusal would only be refused again, so it is not retried. */
const REFUSALS: Record<string | number, Delivery> = {
  [Code.UnknownMessage]: 'message-gone',
  [Code.UnknownChannel]: 'channel-gone',
  [Code.UnknownGuild]: 'channel-gone',
  [Code.MissingAccess]: 'forbidden',
  [Code.MissingPermissions]: 'forbidden',
};

/** A repeated nonce brings back the message of an earlier try, so a new one counts as the oldest unsent revision. */
function asDelivered(post: Post, delivery: Delivery): Post {
  return typeof delivery === 'object' && !post.messageId ? { ...post, revision: post.sent + 1 } : post;
}

export interface PublisherOptions {
  game: Game;
  rest: REST;
  draw: Draw;
  log: Logger;
  /** Milliseconds between requests for one inn. */
  spacing: number;
}

export class Publisher {
  readonly #options: PublisherOptions;
  readonly #draining = new Map<string, Promise<void>>();
  readonly #stopping = new AbortController();

  constructor(options: PublisherOptions) {
    this.#options = options;
  }

  flush(innId: string): void {
    if (this.#stopping.signal.aborted) return;
    this.#draining.getOrInsertComputed(innId, () => this.#drain(innId));
  }

  /** What is still unsent stays in the outbox for the next start. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#draining.values());
  }

  async #drain(innId: string): Promise<void> {
    const { log, spacing } = this.#options;
    const { signal } = this.#stopping;
    // Even the first wait yields, so that the click which caused a post is answered before it.
    for (let wait = 0; await sleep(wait, true, { signal }).catch(() => false); ) {
      try {
        const next = this.#next(innId);
        if (!next) break;
        const delivery = await this.#deliver(innId, next.post, next.screen);
        this.#options.game.tend(innId, (world) => settle(world, asDelivered(next.post, delivery), delivery));
        wait = spacing;
      } catch (error) {
        wait = Math.min(Math.max(wait, spacing) * 2, LONGEST_BACK_OFF);
        if (!signal.aborted) log.warn({ inn: innId, reason: String(error), wait }, 'A post will be tried again');
      }
    }
    this.#draining.delete(innId);
  }

  #next(innId: string): { post: Post; screen?: Screen } | undefined {
    return this.#options.game.tend(innId, (world) => {
      const [post] = pendingPosts(world);
      return post && { post, screen: post.status === 'live' ? POSTS[post.subject](world, post.key) : undefined };
    });
  }

  async #deliver(innId: string, post: Post, screen: Screen | undefined): Promise<Delivery> {
    // discord.js never removes its listener from a signal, so each request has a signal of its own.
    const request = new AbortController();
    using _ = addAbortListener(this.#stopping.signal, () => request.abort());
    try {
      return screen ? await this.#send(post, screen, request.signal) : await this.#remove(post, request.signal);
    } catch (error) {
      if (!(error instanceof DiscordAPIError)) throw error;
      this.#options.log.warn({ inn: innId, channel: post.channelId, reason: String(error) }, 'Discord refused a post');
      return REFUSALS[error.code] ?? 'rejected';
    }
  }

  async #send({ channelId, messageId, nonce }: Post, screen: Screen, signal: AbortSignal): Promise<Delivery> {
    const { rest, draw } = this.#options;
    const { files: pictures, ...message } = translate(screen, draw);
    const files = pictures.map(({ name, attachment }) => ({ name, data: attachment }));
    const body = {
      ...message,
      allowed_mentions: { parse: [] },
      attachments: files.map(({ name }, id) => ({ id, filename: name })),
    };
    const sent = messageId
      ? await rest.patch(Routes.channelMessage(channelId, messageId), { body, files, signal })
      : await rest.post(Routes.channelMessages(channelId), {
          body: { ...body, nonce, enforce_nonce: true },
          files,
          signal,
        });
    return { sent: (sent as RESTPostAPIChannelMessageResult).id };
  }

  async #remove({ channelId, messageId }: Post, signal: AbortSignal): Promise<Delivery> {
    if (messageId) await this.#options.rest.delete(Routes.channelMessage(channelId, messageId), { signal });
    return 'removed';
  }
}
