// Sends what the outbox holds, always in its latest state. Each channel has a lane, and no lane waits for another.
import { addAbortListener, setMaxListeners } from 'node:events';
import { type Client, DiscordAPIError } from 'discord.js';
import type { Logger } from 'pino';
import type { Game } from '../game/game.ts';
import { pingedBy } from '../game/keeping/reminders.ts';
import { type Delivery, type Post, pendingPosts, settle } from '../game/world/outbox.ts';
import { Scheduler } from '../scheduler/scheduler.ts';
import { POSTS } from '../screens/index.ts';
import { InnUnavailable } from '../store/unavailable.ts';
import { meaningOf, remove, send } from './delivery.ts';
import { Lane, type Setback } from './lane.ts';
import { permissionsIn, watchPermissions } from './permissions.ts';
import { type DrawLater, illustrate } from './translate.ts';

const UNREADABLE_INN_WAIT = 60_000;

const uptime = (): number => performance.now();

export interface PublisherOptions {
  game: Game;
  client: Client;
  draw: DrawLater;
  log: Logger;
  /** Milliseconds between requests for one channel. */
  spacing: number;
}

export class Publisher {
  readonly #options: PublisherOptions;
  /** By inn, then by channel. Only those with something unsent, or just sent. */
  readonly #lanes = new Map<string, Map<string, Lane>>();
  readonly #timers = new Scheduler((innId) => this.#review(innId), uptime);
  readonly #inFlight = new Set<Promise<void>>();
  readonly #stopping = new AbortController();

  constructor(options: PublisherOptions) {
    this.#options = options;
    setMaxListeners(0, this.#stopping.signal);
    watchPermissions(options.client, (innId) => this.#lanes.has(innId) && this.flush(innId));
  }

  /** Yields first, so that the click which caused a post is answered before it. */
  flush(innId: string): void {
    if (!this.#stopping.signal.aborted) this.#timers.set(innId, 0);
  }

  /** What is still unsent stays in the outbox for the next start. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    this.#timers.stop();
    await Promise.all(this.#inFlight);
  }

  /** Starts whatever may go now, and sets the time to look again. */
  #review(innId: string): void {
    const lanes = this.#refill(innId);
    if (!lanes) return;
    const now = uptime();
    const due = [...lanes.values()].map((lane) => ({ lane, post: lane.take(now) }));
    for (const [channelId, lane] of lanes) if (lane.isIdle(now)) lanes.delete(channelId);
    if (lanes.size === 0) this.#lanes.delete(innId);
    // This also cancels the flush that reading the outbox has just asked for.
    const times = [...lanes.values()].flatMap((lane) => lane.wakeAt ?? []);
    this.#timers.set(innId, times.length > 0 ? Math.min(...times) : null);

    for (const { lane, post } of due) {
      if (!post) continue;
      const flight = this.#attempt(innId, post).then((setback) => {
        this.#inFlight.delete(flight);
        lane.finish(uptime(), setback);
        this.flush(innId);
      });
      this.#inFlight.add(flight);
    }
  }

  /** The inn's lanes, holding what its outbox does now. */
  #refill(innId: string): Map<string, Lane> | undefined {
    const { game, client, log, spacing } = this.#options;
    try {
      const unsent = Map.groupBy(game.tend(innId, pendingPosts), (post) => post.channelId);
      const lanes = this.#lanes.getOrInsertComputed(innId, () => new Map());
      for (const channelId of unsent.keys()) lanes.getOrInsertComputed(channelId, () => new Lane(spacing));
      for (const [channelId, lane] of lanes) lane.update(unsent.get(channelId) ?? [], permissionsIn(client, channelId));
      return lanes;
    } catch (err) {
      // The inn of a server that the bot has left is flushed again if it comes back.
      if (err instanceof InnUnavailable && err.hindrance === 'departed') return void this.#lanes.delete(innId);
      log.error({ err, inn: innId }, 'An outbox could not be read');
      this.#timers.set(innId, uptime() + UNREADABLE_INN_WAIT);
      return undefined;
    }
  }

  /** Never rejects. */
  async #attempt(innId: string, post: Post): Promise<Setback | undefined> {
    const { game, log } = this.#options;
    try {
      const delivery = await this.#deliver(innId, post);
      game.tend(innId, (world) => settle(world, post, delivery));
      return delivery === 'forbidden' ? delivery : undefined;
    } catch (error) {
      const about = { inn: innId, channel: post.channelId, reason: String(error) };
      if (!this.#stopping.signal.aborted) log.warn(about, 'A post will be tried again');
      return 'error';
    }
  }

  async #deliver(innId: string, post: Post): Promise<Delivery> {
    const { game, client, draw, log } = this.#options;
    // discord.js never removes its listener from a signal, so each request has a signal of its own.
    const request = new AbortController();
    using _ = addAbortListener(this.#stopping.signal, () => request.abort());
    try {
      if (post.status === 'withdrawn') return await remove(client.rest, post, request.signal);
      const { screen, pinged } = game.tend(innId, (world) => ({
        screen: POSTS[post.subject](world, post.key),
        pinged: pingedBy(world, post),
      }));
      return await send(client.rest, post, await illustrate(screen, draw), pinged, request.signal);
    } catch (error) {
      if (!(error instanceof DiscordAPIError)) throw error;
      const delivery = meaningOf(error);
      const about = { inn: innId, channel: post.channelId, reason: String(error) };
      if (delivery !== post.status) log.warn(about, 'Discord refused a post');
      return delivery;
    }
  }
}
