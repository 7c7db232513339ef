// Scratch inns, one for each author, with their server's content and the same rules. They are in a folder of their
// own, where no backup, audit or timer finds them, and nothing hears of a visit to one, so they never post.

import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Game, type GameOptions } from '../game/game.ts';
import type { Session } from '../game/session.ts';
import { CALENDAR_DAY } from '../game/world/clock.ts';
import { Inns } from '../store/inns.ts';
import { holds, type Shards, serverOf } from '../store/shards.ts';

const [KEPT, KEPT_OPEN] = [200, 10];
const KEPT_FOR = CALENDAR_DAY;

export interface SandboxOptions extends Pick<GameOptions, 'content' | 'now' | 'seed'> {
  folder: string;
  shards: Shards;
  contentOf(server: string): GameOptions['content'];
}

export class Sandboxes {
  readonly #options: SandboxOptions;
  readonly #inns: Inns;
  readonly #game: Game;

  constructor(options: SandboxOptions) {
    const { folder, content, now, seed, contentOf } = options;
    this.#options = options;
    this.#inns = new Inns(join(folder, 'sandboxes'), KEPT_OPEN);
    this.#game = new Game({ inns: this.#inns, content, now, seed, contentOf: (id) => contentOf(serverOf(id)) });
  }

  /** An empty one takes the place of the author's last. */
  renew(server: string, authorId: string): void {
    const id = `${server}-${authorId}`;
    const last = this.play(server, authorId, (session) => session.look().revision);
    this.#inns.remove(id);
    this.#game.play(id, authorId, (session) =>
      session.attempt((turn) => {
        // Controls left over from the last one are then stale, as any old control is.
        turn.player.revision = last ?? 0;
      }),
    );
    this.sweep();
  }

  /** Nothing, if it has been cleared away. */
  play<T>(server: string, authorId: string, work: (session: Session) => T): T | undefined {
    const id = `${server}-${authorId}`;
    return this.#changedAt(id) === undefined ? undefined : this.#game.play(id, authorId, work);
  }

  /** Their ages are their files', so they go by the wall clock. */
  sweep(now: number = Date.now()): void {
    const ours = this.#inns.ids().filter((id) => holds(this.#options.shards, id));
    const aged = ours.map((id) => ({ id, age: now - (this.#changedAt(id) ?? 0) })).toSorted((a, b) => a.age - b.age);
    for (const [rank, { id, age }] of aged.entries()) if (rank >= KEPT || age > KEPT_FOR) this.#inns.remove(id);
  }

  close(): void {
    this.#inns.close();
  }

  #changedAt(id: string): number | undefined {
    return statSync(this.#inns.path(id), { throwIfNoEntry: false })?.mtimeMs;
  }
}
