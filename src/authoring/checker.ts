// Checking is done in one worker thread, so that no pack keeps a click waiting. It is there only while it is wanted.
import { Piscina } from 'piscina';
import type { Diagram, DiagramOrder } from './diagram.ts';
import type { Order, Verdict } from './review.ts';
import { filename } from './worker.ts';

const IDLE = 30 * 60_000;
/** Many times what the largest pack takes. A job that runs over is stopped, and its thread replaced. */
const PATIENCE = 120_000;

export class Checker {
  readonly #pool = new Piscina({ filename, name: 'review', minThreads: 0, maxThreads: 1, idleTimeout: IDLE });

  /** Starts the thread, so that it is ready by the time that a form has been filled in. */
  warm(): void {
    // If it fails, so will the next real job, which has somebody to tell.
    if (this.#pool.threads.length === 0) this.review({ own: new Map() }).catch(() => {});
  }

  review(order: Order): Promise<Verdict> {
    return this.#pool.run(order, { signal: AbortSignal.timeout(PATIENCE) });
  }

  diagram(order: DiagramOrder): Promise<Diagram | undefined> {
    return this.#pool.run(order, { name: 'diagram', signal: AbortSignal.timeout(PATIENCE) });
  }

  audit(file: string): Promise<string[]> {
    return this.#pool.run(file, { name: 'auditBooksIn', signal: AbortSignal.timeout(PATIENCE) });
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
