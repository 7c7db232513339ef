// One player's dealings with an inn during one transaction: looking, going somewhere, or making a move.
import { atomically } from '../store/queries.ts';
import type { Frame, GameEvent, Turn, View, ViewOf, World } from './core/context.ts';
import { type Claim, HAZARDS, type Offer, type Offerer, type Reason, Refusal, unplayable } from './core/offers.ts';
import { goTo, isBusy, type Place, present } from './core/stack.ts';
import { awaySince, closeTurn, openTurn } from './core/turn.ts';
import { startAboveRetired } from './keeping/leavers.ts';
import { type Setting, settingsOf } from './keeping/settings.ts';
import { liveTradesOf, partnerOf } from './trade/trades.ts';

/** All that a player is told. */
export interface Report {
  playerId: string;
  revision: number;
  view: View;
  news: GameEvent[];
  /** The legal moves, each of which is somewhere in the view. */
  offers: Offer[];
  /** Why what they asked for did not happen. */
  refused?: Reason;
  settings: Setting[];
  /** For a player who is doing nothing else: their oldest unfinished trade. */
  trade?: { id: number; partnerId: string };
}

type Legal = Map<string, Offer & { perform(): void }>;

function presentWithMoves(turn: Turn, only?: string): { view: View; legal: Legal } {
  const legal: Legal = new Map();
  const offer: Offerer = (id, perform, risk) => {
    const offered = unplayable(id, perform, risk);
    legal.set(id, { id, risk: offered.risk, perform });
    return offered;
  };
  offer.only = only;
  return { view: present(turn, offer), legal };
}

function unlessRefused<T>(world: World, work: () => T): T | Refusal {
  const before = { ...world.inn };
  try {
    return atomically(world.db, work);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    Object.assign(world.inn, before);
    return error;
  }
}

/** Chooses and makes a move for somebody whom nobody is playing, on one look. Returns their turn, if they moved. */
export function improvise(
  world: World,
  playerId: string,
  choose: (view: View, turn: Turn) => Offer | undefined,
): Turn | undefined {
  const result = unlessRefused(world, () => {
    const turn = openTurn(world, playerId);
    turn.proxy = true;
    const { view, legal } = presentWithMoves(turn);
    const move = legal.get(choose(view, turn)?.id ?? '');
    if (!move) return undefined;
    move.perform();
    closeTurn(turn);
    return turn;
  });
  return result instanceof Refusal ? undefined : result;
}

export class Session {
  readonly world: World;
  readonly playerId: string;
  /** Whether they have Manage Server, and where they are, as of this interaction. */
  admin = false;
  channelId = '';

  constructor(world: World, playerId: string) {
    this.world = world;
    this.playerId = playerId;
  }

  /** Whatever the player is in the middle of. Changes nothing but that they are known to be there. */
  look(): Report {
    const turn = this.#open();
    for (const listener of this.world.rules.onLook) listener(turn);
    return this.#report(turn);
  }

  isBusy(): boolean {
    return isBusy(openTurn(this.world, this.playerId));
  }

  /** A place as it would look, for a player who is too busy to go there. */
  peek<K extends Place>(place: K): ViewOf<K> {
    return present(openTurn(this.world, this.playerId), unplayable, { kind: place, state: {} } as Frame) as ViewOf<K>;
  }

  goTo(place: Place): Report {
    return this.attempt((turn) => goTo(turn, place));
  }

  /** Makes a move, if it is still legal and no riskier than it was when the control was drawn. */
  make(claim: Claim): Report {
    return this.attempt((turn) => {
      if (claim.revision !== turn.player.revision) throw new Refusal('stale');
      const move = presentWithMoves(turn, claim.id).legal.get(claim.id);
      if (!move) throw new Refusal('gone');
      if (HAZARDS.some((hazard) => move.risk[hazard] > claim.risk[hazard])) throw new Refusal('riskier');
      move.perform();
    });
  }

  /** For what a command or a public message does, which no view has offered. */
  attempt(change: (turn: Turn) => void): Report {
    const { world } = this;
    const result = unlessRefused(world, () => {
      const turn = this.#open();
      turn.player.missedSince = awaySince(turn);
      change(turn);
      turn.player.playedAt = world.now;
      closeTurn(turn);
      const more = world.rules.afterMove.filter((listener) => listener(turn)).length > 0;
      return more ? openTurn(world, this.playerId) : turn;
    });
    return result instanceof Refusal ? { ...this.look(), refused: result.reason } : this.#report(result);
  }

  #open(): Turn {
    const turn = openTurn(this.world, this.playerId);
    if (turn.player.revision === 0) startAboveRetired(turn, turn.player);
    return turn;
  }

  #report(turn: Turn): Report {
    const [trade] = turn.stack.length === 0 ? liveTradesOf(turn, this.playerId) : [];
    const { view, legal } = presentWithMoves(turn);
    const offers = [...legal.values()].map(({ id, risk }) => ({ id, risk }));
    return {
      playerId: this.playerId,
      revision: turn.player.revision,
      view,
      news: turn.player.news as GameEvent[],
      offers,
      settings: settingsOf(turn.player),
      trade: trade && { id: trade.id, partnerId: partnerOf(trade, this.playerId) },
    };
  }
}
