// Discord's limits on requests about a channel: a bucket for each route there, told by headers.
import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';

export interface Rate {
  requests: number;
  perMs: number;
}

export interface Verdict {
  headers: Record<string, string>;
  /** Seconds, if the request is over the limit. */
  retryAfter?: number;
}

export class RateLimits {
  readonly #rate: Rate;
  readonly #windows = new LRUCache<string, { used: number; endsAt: number }>({ max: 20_000 });

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  /** Counts a request. A window opens with its first one. */
  count(route: string, channelId: string): Verdict {
    const { requests, perMs } = this.#rate;
    const [key, now] = [`${route} ${channelId}`, Date.now()];
    const open = this.#windows.get(key);
    const window = open && now < open.endsAt ? open : { used: 0, endsAt: now + perMs };
    this.#windows.set(key, window);
    window.used++;
    const resetAfter = (window.endsAt - now) / 1000;
    const headers = {
      'x-ratelimit-bucket': hash('md5', route),
      'x-ratelimit-limit': `${requests}`,
      'x-ratelimit-remaining': `${Math.max(requests - window.used, 0)}`,
      'x-ratelimit-reset': `${window.endsAt / 1000}`,
      'x-ratelimit-reset-after': `${resetAfter}`,
    };
    return { headers, retryAfter: window.used > requests ? resetAfter : undefined };
  }
}
