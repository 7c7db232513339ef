// A thief in the middle of an outing, and the one way in which any move of theirs is quoted, paid for and rolled.

import type { Cell, Chart } from '../../content/chart.ts';
import type { MoveCost } from '../../content/schema/balance.ts';
import type { Range } from '../../content/schema/basics.ts';
import { type Turn, tell } from '../core/context.ts';
import { type Offer, type Offerer, type Risk, unplayable } from '../core/offers.ts';
import type { Modifiers } from '../core/tuning.ts';
import type { Outcome } from '../fight/blows.ts';
import { chartFor, type Footing, standingAt } from '../house/cells.ts';
import { type Crew, getCrew, type Seat, saveCrew, seatOf } from '../raid/crew.ts';
import { logMove, shareMove } from '../raid/din.ts';
import { guardsWay, isWatched, oddsOfBeingHeard } from '../raid/guard.ts';
import { allGuests, archetypeOf, type Guest, isDrunk, traitSum } from '../world/guests.ts';
import { type About, knownOf } from '../world/secrets.ts';
import { allOutings, type NoiseView, type Outing, viewNoise } from './noise.ts';
import { type Effort, type Quote, quote, type Situation } from './odds.ts';
import { breathe, fullSleep } from './sleep.ts';
import './events.ts';

/** What the thief is bent over. `pile` names a container. */
export type Focus = 'room' | 'ring' | 'fist' | 'sack' | { pile: number };

/** One player's part in an outing, stored as the state of their activity. */
export interface Thief extends Footing {
  outingId: number;
  beats: number;
  /** Whose room they are in. Absent on the landing. */
  guestId?: number;
  focus: Focus;
  /** The thing in the fist that they reached for. A crewmate may since have swapped it for another. */
  reachedFor?: number;
  /** Where closing the sack leads back to. */
  beforeSack?: Focus;
  danger?: 'waking' | 'watchman';
  /** How a fight that they have been in went, which decides how the outing ends. */
  fought?: Outcome;
  prints: Cell[];
  modifiers: Modifiers[];
  /** The guests from whom they have taken something. */
  robbed: number[];
  /** The guests with whom they have left something. */
  repaid: number[];
  /** The prologue's outing, which has one room and no landing. */
  practice: boolean;
}

export function thiefOf({ stack }: Turn): Thief | undefined {
  return stack.find((frame) => frame.kind === 'outing')?.state;
}

/** A move that takes time, with its costs as they would fall now. */
export interface Move extends Offer, MoveCost {}

export class Prowl {
  readonly turn: Turn;
  readonly thief: Thief;
  readonly outing: Outing;
  readonly chart: Chart;
  readonly crew?: Crew;
  readonly seat?: Seat;
  readonly guardsWay: Cell[];
  guest?: Guest;
  /** The secrets that the thief knows of the guest in whose room this began. */
  readonly known: About[];
  readonly #offer: Offerer;

  /** Without `offer`, no move that is offered through it can be made. */
  constructor(turn: Turn, thief: Thief, offer: Offerer = unplayable) {
    this.turn = turn;
    this.thief = thief;
    this.outing = allOutings.get(turn.db, thief.outingId);
    this.guest = thief.guestId === undefined ? undefined : allGuests.get(turn.db, thief.guestId);
    this.known = this.guest ? knownOf(turn, this.guest) : [];
    this.chart = chartFor(turn, thief.map);
    thief.at = standingAt(this.chart, thief.at);
    this.crew = this.outing.crewId === null ? undefined : getCrew(turn, this.outing.crewId);
    this.seat = this.crew && seatOf(this.crew, turn.player.id);
    this.guardsWay = guardsWay(turn, this.crew);
    this.#offer = offer;
  }

  /** As it stands for this thief. */
  get noise(): NoiseView {
    return viewNoise(this.turn.content.balance, this.outing, this.seat?.excess);
  }

  /** False if the view will be thrown away, and the one move that is looked for has none of these names. */
  seeks(...names: string[]): boolean {
    const { only } = this.#offer;
    return only === undefined || names.some((name) => only.startsWith(name));
  }

  inCrew(): this is { crew: Crew; seat: Seat } {
    return this.seat !== undefined;
  }

  save(): void {
    allOutings.save(this.turn.db, this.outing);
    if (this.guest) allGuests.save(this.turn.db, this.guest);
    if (!this.inCrew()) return;
    const { turn, thief, seat } = this;
    Object.assign(seat, { at: thief.at, guestId: thief.guestId, room: this.guest?.room });
    seat.stoodIn = turn.proxy === true && !seat.hand;
    if (!turn.proxy) seat.movedAt = turn.now;
    logMove(this);
    saveCrew(turn, this.crew);
  }

  /** Offers a move that ends the outing, and so leaves nothing here to save. */
  final(id: string, perform: () => void, risk?: Risk): Offer {
    return this.#offer(id, perform, risk);
  }

  /** Offers a move that takes no time. */
  free(id: string, perform: () => void, risk?: Risk): Offer {
    const performAndSave = (): void => {
      perform();
      this.save();
    };
    return this.#offer(id, performAndSave, risk);
  }

  look(id: string, focus: Focus): Offer {
    return this.free(id, () => {
      this.thief.focus = focus;
    });
  }

  /** Offers a move that takes time, if the candle has it. `succeed` runs unless the guest wakes. */
  attempt(id: string, effort: Effort, succeed: (loud: boolean) => void): Move | undefined {
    if (effort.beats > this.thief.beats) return undefined;
    const terms = quote(this.turn.content.balance, this.#situation(), effort);
    const [least, most] = terms.sleep;
    const offer = this.free(id, () => this.#resolve(terms, succeed), terms.risk);
    return { ...offer, beats: terms.beats, sleep: [least * terms.factor, most * terms.factor], noise: terms.noise };
  }

  /** An attempt on the sleeper's own person. */
  touch(id: string, effort: Effort, succeed: (loud: boolean) => void): Move | undefined {
    return this.attempt(id, { ...effort, intimate: true }, succeed);
  }

  makeNoise(din: number, beats = 0): void {
    this.outing.noise += this.inCrew() ? shareMove(this, beats, din) : din;
  }

  #situation(): Situation {
    const { guest, outing, crew, noise } = this;
    const heard = oddsOfBeingHeard(this.turn, this.guardsWay, this.thief.at);
    const around = {
      phase: outing.phase,
      noise: noise.level,
      dogStirred: noise.dogStirred,
      heard,
      watched: crew ? isWatched(crew) : false,
    };
    if (!guest) return around;
    const sleeper = {
      sleep: guest.bed.sleep,
      deepFor: guest.bed.deep ? guest.bed.left : 0,
      extraNoise: traitSum(this.turn, guest, 'noise'),
      drunk: isDrunk(this.turn, guest),
      soothed: guest.bed.soothed > 0,
      known: this.known,
    };
    return { ...around, sleeper };
  }

  /** Each hazard is one roll at the quoted odds. When it misses, the costs are drawn from those that fall short of it. */
  #resolve({ beats, sleep, noise, factor, risk }: Quote, succeed: (loud: boolean) => void): void {
    const { turn, thief, outing, guest } = this;
    const { chance } = turn;
    const { balance } = turn.content;
    const below = ([least, most]: Range, limit: number): number =>
      chance.within([least, Math.max(least, Math.min(most, limit - 1))]);
    const [wakes, watchmanComes] = [chance.percent(risk.waking), chance.percent(risk.watchman)];
    const din = watchmanComes ? noise[1] : below(noise, balance.noise.watchman - this.noise.level);
    this.makeNoise(din, beats);
    thief.beats -= beats;

    if (guest && wakes) {
      // It is this thief who has been seen. For the rest of a crew, the guest is soon half asleep again.
      guest.bed.sleep = Math.ceil(fullSleep(turn, guest, outing.phase) / 2);
      thief.danger = 'waking';
      tell(turn, { type: 'woke', cry: chance.pick(archetypeOf(turn, guest).wakes) });
      return;
    }
    const wasRolled = guest?.bed.rolled;
    if (guest) {
      guest.bed.sleep -= factor * below(sleep, Math.ceil(guest.bed.sleep / factor));
      breathe(turn, guest, beats);
    }
    succeed(din > 0);
    if (guest && guest.bed.rolled !== wasRolled) tell(turn, { type: 'rolled', off: guest.bed.rolled });
    if (!outing.dogStirred && outing.noise >= balance.noise.dog) {
      outing.dogStirred = true;
      tell(turn, { type: 'dog-stirred' });
    }
    if (watchmanComes) thief.danger = 'watchman';
  }
}

/** A prowl that is in a bedroom. */
export type Visit = Prowl & { guest: Guest };
