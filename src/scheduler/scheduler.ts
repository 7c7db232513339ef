/** Timers run on uptime, not on the wall clock, so a long wait is made in legs that notice a changed clock. */
const LONGEST_WAIT = 60_000;

/** One timer an inn. The times themselves are stored in the inns, so a restart loses none. */
export class Scheduler {
  readonly #timers = new Map<string, { at: number; timer: NodeJS.Timeout }>();
  readonly #onDue: (innId: string) => void;
  readonly #now: () => number;

  constructor(onDue: (innId: string) => void, now: () => number) {
    this.#onDue = onDue;
    this.#now = now;
  }

  /** Replaces the inn's timer. `null` means that nothing is due. */
  set(innId: string, at: number | null): void {
    const current = this.#timers.get(innId);
    if (current?.at === at) return;
    clearTimeout(current?.timer);
    this.#timers.delete(innId);
    if (at === null) return;

    const ring = (): void => {
      this.#timers.delete(innId);
      if (this.#now() < at) this.set(innId, at);
      else this.#onDue(innId);
    };
    const wait = Math.min(Math.max(at - this.#now(), 0), LONGEST_WAIT);
    this.#timers.set(innId, { at, timer: setTimeout(ring, wait) });
  }

  stop(): void {
    for (const innId of this.#timers.keys()) this.set(innId, null);
  }
}
