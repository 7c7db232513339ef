// The way into an inn. Each visit is one synchronous transaction that first brings the world up to now.
import type { Content } from '../content/content.ts';
import type { Inns } from '../store/inns.ts';
import { atomically, type Db, records } from '../store/queries.ts';
import { inn as innTable } from '../store/schema/core.ts';
import { Chance, seedState } from './core/chance.ts';
import type { World } from './core/context.ts';
import { inForce } from './core/tuning.ts';
import { rules } from './index.ts';
import { Session } from './session.ts';
import { advance, nextChange, rouse } from './world/advance.ts';
import { nextTick, startOf } from './world/clock.ts';
import { pendingPosts } from './world/outbox.ts';

export interface GameOptions {
  inns: Inns;
  content: Content;
  /** What an inn runs on, where that may be more than `content`. */
  contentOf?(innId: string): Content;
  now(): number;
  /** For the dice of a new inn. */
  seed(): number;
  /** Called after each commit, with what the inn now wants done. */
  afterVisit?(innId: string, wants: { wakeAt: number | null; publishing: boolean }): void;
}

const innRow = records(innTable);

export class Game {
  readonly #options: GameOptions;

  constructor(options: GameOptions) {
    this.#options = options;
  }

  /** A person's visit, which keeps the inn awake. */
  play<T>(innId: string, playerId: string, work: (session: Session) => T): T {
    return this.tend(innId, (world) => {
      rouse(world);
      return work(new Session(world, playerId));
    });
  }

  /** The bot's own visit. An inn that does not exist yet is founded. */
  tend<T>(innId: string, work: (world: World) => T): T {
    const content = this.#options.contentOf?.(innId) ?? this.#options.content;
    const { result, wants } = this.#options.inns.withInn(innId, (db) =>
      atomically(db, () => {
        const world = this.#open(db, content);
        const { inn } = world;
        const before = Object.values(inn);
        if (inn.edition !== world.content.edition) {
          for (const listener of rules.onEdition) listener(world);
          inn.edition = world.content.edition;
        }
        advance(world);
        const result = work(world);
        inn.posting &&= pendingPosts(world).length > 0;
        const wants = { wakeAt: nextChange(world), publishing: inn.posting };
        // An unsent post is due at once, as far as the next start of the bot is concerned.
        inn.nextDue = inn.posting ? 0 : wants.wakeAt;
        if (Object.values(inn).some((value, i) => value !== before[i])) innRow.save(db, inn);
        return { result, wants };
      }),
    );
    this.#options.afterVisit?.(innId, wants);
    return result;
  }

  #open(db: Db, content: Content): World {
    const { seed } = this.#options;
    const now = this.#options.now();
    const stored = innRow.find(db, 1);
    if (stored) return { db, content: inForce(content, stored), rules, now, inn: stored, chance: new Chance(stored) };

    // An inn opens at nightfall, which is when there is most to steal.
    const [tick, dayLength] = [nextTick(0, 'night'), content.balance.clock.dayMinutes * 60_000];
    const clock = { tick, dayLength, epoch: now - startOf({ epoch: 0, dayLength }, tick) };
    const inn = innRow.add(db, {
      id: 1,
      random: seedState(seed()),
      ...clock,
      playedAt: now,
      dormant: false,
      soonest: null,
      posting: false,
      nextDue: null,
      pausedAt: null,
      renown: 0,
      milestones: '',
      edition: '',
      suspicion: 0,
      event: null,
      eventEnds: 0,
    });
    const world = { db, content, rules, now, inn, chance: new Chance(inn) };
    for (const listener of rules.onFounding) listener(world);
    innRow.save(db, inn);
    return world;
  }
}

/** What is wrong with an inn's books and invariants. It does not move the inn's clock. */
export function audit(inns: Inns, innId: string): string[] {
  return inns.withInn(innId, (db) => rules.audits.flatMap((check) => check(db)));
}
