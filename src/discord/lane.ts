// One channel's unsent posts: whose turn it is, and when. Times are milliseconds on any steady clock.
import type { Post } from '../game/world/outbox.ts';

/** The wait after a setback starts at two spacings and doubles, within these bounds. */
const BACK_OFF = {
  error: { shortest: 0, longest: 5 * 60_000 },
  forbidden: { shortest: 60_000, longest: 60 * 60_000 },
};

export type Setback = keyof typeof BACK_OFF;

interface Place {
  post: Post;
  backOff: number;
  retryAt: number;
}

/** Taking a post down is another job than sending it, and inherits none of its back-off. */
function jobOf({ id, status }: Post): string {
  return status === 'withdrawn' ? `remove ${id}` : `send ${id}`;
}

function isNew({ messageId, status }: Post): boolean {
  return !messageId && status !== 'withdrawn';
}

export class Lane {
  readonly #spacing: number;
  /** The longest waiting first. */
  readonly #queue = new Map<string, Place>();
  #inFlight: { post: Post; inTurn: boolean; regained: boolean } | undefined;
  #nextTurn = 0;
  /** Discord limits new messages apart from edits, so one may slip in between two turns. */
  #nextNew = 0;
  #permissions = 0n;

  constructor(spacing: number) {
    this.#spacing = spacing;
  }

  /** When to look again, or null if only a finished request or a new touch can change anything. */
  get wakeAt(): number | null {
    if (this.#inFlight) return null;
    if (this.#queue.size === 0) return this.#restedAt;
    return Math.min(...this.#queue.values().map((place) => this.#readyAt(place)));
  }

  /** Whether it remembers nothing that matters any more. */
  isIdle(now: number): boolean {
    return !this.#inFlight && this.#queue.size === 0 && now >= this.#restedAt;
  }

  /** Takes in what is unsent now. A permission that the bot has gained here ends every back-off. */
  update(posts: Post[], permissions: bigint): void {
    const jobs = new Map(posts.map((post) => [jobOf(post), post]));
    for (const job of this.#queue.keys()) if (!jobs.has(job)) this.#queue.delete(job);
    for (const [job, post] of jobs) this.#queue.getOrInsert(job, { post, backOff: 0, retryAt: 0 }).post = post;
    if (permissions & ~this.#permissions) {
      for (const place of this.#queue.values()) place.retryAt = 0;
      if (this.#inFlight) this.#inFlight.regained = true;
    }
    this.#permissions = permissions;
  }

  /** The post to send now, if any. Nothing else goes until `finish`. */
  take(now: number): Post | undefined {
    if (this.#inFlight) return undefined;
    const post = this.#queue.values().find((place) => this.#readyAt(place) <= now)?.post;
    this.#inFlight = post && { post, inTurn: now >= this.#nextTurn, regained: false };
    return post;
  }

  /** A post that is still unsent goes to the back. */
  finish(now: number, setback?: Setback): void {
    if (!this.#inFlight) return;
    const { post, inTurn, regained } = this.#inFlight;
    this.#inFlight = undefined;
    if (inTurn) this.#nextTurn = now + this.#spacing;
    if (isNew(post)) this.#nextNew = now + this.#spacing;

    const earlier = this.#queue.get(jobOf(post))?.backOff ?? 0;
    this.#queue.delete(jobOf(post));
    if (!setback || regained) return;
    const { shortest, longest } = BACK_OFF[setback];
    const backOff = Math.min(Math.max(earlier * 2, this.#spacing * 2, shortest), longest);
    this.#queue.set(jobOf(post), { post, backOff, retryAt: now + backOff });
  }

  get #restedAt(): number {
    return Math.max(this.#nextTurn, this.#nextNew);
  }

  #readyAt({ post, retryAt }: Place): number {
    return Math.max(retryAt, isNew(post) ? Math.min(this.#nextTurn, this.#nextNew) : this.#nextTurn);
  }
}
