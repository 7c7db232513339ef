/** Timers run on uptime, not on the wall clock, so a long wait is made in legs that notice a changed clock. */
const LONGEST_WAIT = 60_000;

/** One timer an inn. The times themselves are stored in the inns, so a restart loses none. */
export class Scheduler {
  readonly #timers = new Map<string, { at: number; timer: NodeJS.Timeout }>();
  /** Those that are due, the longest waiting first. */
  readonly #due = new Set<string>();
  #turn: NodeJS.Immediate | undefined;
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
    this.#due.delete(innId);
    if (at === null) return;

    const ring = (): void => {
      if (this.#now() < at) {
        this.#timers.delete(innId);
        this.set(innId, at);
      } else {
        this.#due.add(innId);
        if (!this.#turn) this.#callNext();
      }
    };
    const wait = Math.min(Math.max(at - this.#now(), 0), LONGEST_WAIT);
    this.#timers.set(innId, { at, timer: setTimeout(ring, wait) });
  }

  stop(): void {
    for (const innId of this.#timers.keys()) this.set(innId, null);
  }

  /** One inn in each turn of the event loop, so that clicks get in between when thousands are due together. */
  #callNext(): void {
    const [innId] = this.#due;
    this.#turn = innId === undefined ? undefined : setImmediate(() => this.#callNext());
    if (innId === undefined) return;
    this.set(innId, null);
    this.#onDue(innId);
  }
}
