// The real rules with no Discord in front of them: one inn in a temporary folder, and a clock to turn.
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Content } from '../src/content/content.ts';
import { loadShipped } from '../src/content/load.ts';
import type { Balance } from '../src/content/schema/balance.ts';
import { seedState } from '../src/game/core/chance.ts';
import type { World } from '../src/game/core/context.ts';
import type { Offer } from '../src/game/core/offers.ts';
import type { Place } from '../src/game/core/stack.ts';
import { openTurn } from '../src/game/core/turn.ts';
import { audit, Game } from '../src/game/game.ts';
import { tallyOf } from '../src/game/goals/deeds.ts';
import type { Report, Session } from '../src/game/session.ts';
import { Inns } from '../src/store/inns.ts';

const INN = 'inn';

/** The shipped content, with some of its numbers changed. */
export function tuned(changes: { [K in keyof Balance]?: Partial<Balance[K]> }): Content {
  const content = loadShipped();
  const sections = Object.entries<object>(changes).map(([name, values]) => [
    name,
    { ...(content.balance[name as keyof Balance] as object), ...values },
  ]);
  return { ...content, balance: { ...content.balance, ...Object.fromEntries(sections) } };
}

export class Table implements Disposable {
  now = Date.UTC(2027, 0, 1);
  readonly game: Game;
  readonly inns: Inns;
  readonly #folder = mkdtempDisposableSync(join(tmpdir(), 'crooked-candle-'));

  constructor(seed: number, content: Content = loadShipped()) {
    this.inns = new Inns(this.#folder.path);
    this.game = new Game({ inns: this.inns, content, now: () => this.now, seed: () => seed });
  }

  seat(playerId: string): Seat {
    return new Seat((work) => this.game.play(INN, playerId, work));
  }

  tend<T>(work: (world: World) => T): T {
    return this.game.tend(INN, work);
  }

  /** For an inn that is thrown away, and so need not survive a crash. */
  hurry(): this {
    const pragmas = ['journal_mode = MEMORY', 'synchronous = OFF', 'locking_mode = EXCLUSIVE', 'cache_size = -32000'];
    this.inns.withInn(INN, (db) => pragmas.map((pragma) => db.$client.pragma(pragma)));
    return this;
  }

  /** Loads the dice, so that two ways of playing meet the same luck. */
  reseed(seed: number): void {
    this.tend(({ inn }) => Object.assign(inn, { random: seedState(seed) }));
  }

  audit(): string[] {
    return audit(this.inns, INN);
  }

  [Symbol.dispose](): void {
    this.inns.close();
    this.#folder.remove();
  }
}

/** One player, who knows only what they were last told. */
export class Seat {
  report: Report;
  clicks = 0;
  /** Is shown what each click brings. */
  watch?: (report: Report, move: string) => void;
  readonly visit: <T>(work: (session: Session) => T) => T;

  constructor(visit: Seat['visit']) {
    this.visit = visit;
    this.report = visit((session) => session.look());
  }

  look(): Report {
    return this.#see((session) => session.look());
  }

  goTo(place: Place): Report {
    return this.click(place, (session) => session.goTo(place));
  }

  make({ id, risk }: Offer): Report {
    return this.click(id, (session) => session.make({ id, risk, revision: this.report.revision }));
  }

  /** How often they have done something, which they can be taken to remember. */
  tally(deed: string): number {
    return this.visit(({ world, playerId }) => tallyOf(openTurn(world, playerId), deed));
  }

  click(name: string, work: (session: Session) => Report): Report {
    this.clicks += 1;
    const report = this.#see(work);
    this.watch?.(report, name);
    return report;
  }

  #see(work: (session: Session) => Report): Report {
    this.report = this.visit(work);
    return this.report;
  }
}
