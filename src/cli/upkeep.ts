// Looks after a process's inns between clicks: wakes each when it is due, and retires those of departed servers.
import type { Logger } from 'pino';
import type { Membership } from '../discord/membership.ts';
import { Scheduler } from '../scheduler/scheduler.ts';
import { Departures, GRACE_DAYS } from '../store/departures.ts';
import type { Inns } from '../store/inns.ts';
import { holds, type Shards, serverOf } from '../store/shards.ts';

const RETRY_AFTER = 60_000;
const SWEEP_EVERY = 3_600_000;

export interface UpkeepOptions {
  inns: Inns;
  folder: string;
  shards: Shards;
  log: Logger;
  now(): number;
  /** Brings an inn up to date, and calls `wake` with its next time. */
  tend(innId: string): void;
  /** Anything else that is cleared away at the start, and every hour. */
  tidy?(): void;
}

export class Upkeep implements Membership {
  readonly #options: UpkeepOptions;
  readonly #departures: Departures;
  readonly #departed = new Set<string>();
  readonly #timers: Scheduler;
  /** Inns whose time has yet to be read. A scheduler reads them one by one, between clicks. */
  readonly #unread: Scheduler;
  readonly #sweeps: Scheduler;

  constructor(options: UpkeepOptions) {
    const { inns, folder, now, tend } = options;
    this.#options = options;
    this.#departures = new Departures(folder, now);
    this.#timers = new Scheduler((innId) => this.#attend(innId, () => tend(innId)), now);
    this.#unread = new Scheduler((innId) => this.#attend(innId, () => this.wake(innId, inns.nextDue(innId))), now);
    this.#sweeps = new Scheduler(() => this.#sweep(), now);
  }

  wake(innId: string, at: number | null): void {
    this.#unread.set(innId, null);
    this.#timers.set(innId, at);
  }

  /** Schedules every inn of this process's shards. */
  start(): void {
    const { inns, shards } = this.#options;
    for (const innId of inns.ids()) if (holds(shards, innId)) this.#unread.set(innId, 0);
    this.#sweeps.set('', 0);
  }

  stop(): void {
    for (const scheduler of [this.#timers, this.#unread, this.#sweeps]) scheduler.stop();
  }

  listed(shard: Shards, servers: Set<string>): void {
    const kept = this.#options.inns.ids().filter((innId) => holds(shard, innId));
    for (const server of new Set(kept.map(serverOf))) {
      if (servers.has(server)) this.joined(server);
      else this.#retire(server);
    }
  }

  joined(server: string): void {
    this.#departed.delete(server);
    this.#safely(server, () => this.#departures.cancel(server));
    if (this.#options.inns.reopen(server)) for (const innId of this.#innsOf(server)) this.#unread.set(innId, 0);
  }

  left(server: string): void {
    if (this.#innsOf(server).length > 0) this.#retire(server);
  }

  #retire(server: string): void {
    const { inns, log } = this.#options;
    inns.shut(server);
    this.#departed.add(server);
    this.#safely(server, () => {
      if (this.#departures.note(server))
        log.info({ inn: server }, `The bot is not in this server. Its inn will be removed in ${GRACE_DAYS} days`);
    });
  }

  /** Only a server that Discord has said, in this run, that the bot is not in can lose its inn. */
  #sweep(): void {
    const { shards, log, now } = this.#options;
    this.#sweeps.set('', now() + SWEEP_EVERY);
    for (const server of this.#departed) {
      this.#safely(server, () => {
        if (!this.#departures.isOverdue(server)) return;
        this.#departures.removeInns(server);
        this.#departed.delete(server);
        log.info({ inn: server }, "A departed server's inn was removed");
      });
    }
    this.#safely(undefined, () => this.#options.tidy?.());
    this.#safely(undefined, () => this.#departures.removeOldCopies((server) => holds(shards, server)));
  }

  #innsOf(server: string): string[] {
    return this.#options.inns.ids().filter((innId) => serverOf(innId) === server);
  }

  #attend(innId: string, work: () => void): void {
    const { inns, now } = this.#options;
    if (!inns.isShut(innId) && !this.#safely(innId, work)) this.#timers.set(innId, now() + RETRY_AFTER);
  }

  /** One inn's trouble is no other's. */
  #safely(inn: string | undefined, work: () => void): boolean {
    try {
      work();
      return true;
    } catch (err) {
      this.#options.log.error({ err, inn }, 'An inn could not be brought up to date');
      return false;
    }
  }
}
