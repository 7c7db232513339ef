// Making the moves of someone whom nobody is playing: a hired hand, or a raider who has wandered off.
import type { Hand } from '../../content/schema/raids.ts';
import type { GameEvent, Turn, View, World } from '../core/context.ts';
import type { Offer } from '../core/offers.ts';
import { openTurn, saveTurn } from '../core/turn.ts';
import { healthOf } from '../fight/body.ts';
import { type Crew, changeCrew, getCrew, log, type Seat, seatOf } from '../raid/crew.ts';
import { improvise } from '../session.ts';
import type { OutingView } from '../theft/outing.ts';
import { thiefOf } from '../theft/prowl.ts';
import { conduct } from './conduct.ts';
import { afterTaking, shareFood } from './habits.ts';
import { dismiss, lineOf } from './party.ts';
import { chooseBlow, chooseMove, remember } from './tactics.ts';
import type { Plan } from './wishes.ts';

/** Moves that take no time are free, but not endless. Once these are used up, only danger is still dealt with. */
const MOST_MOVES = { keepingPace: 8, playingOut: 70, inDanger: 60 };
/** Beats that they may save up, and beats for which someone who is about to bolt can still be stopped. */
const [MOST_CREDIT, DITHERING] = [3, 2];
const STANDING_IN: Plan = { temper: 'careful', teamwork: true, inTrust: true };

class Understudy {
  readonly told: GameEvent<'hand-says'>[] = [];
  readonly #world: World;
  readonly #seat: Seat;
  readonly #hand?: Hand;
  readonly #employers?: Seat;
  readonly #homeward: boolean;

  constructor(world: World, crew: Crew, seat: Seat, homeward: boolean) {
    this.#world = world;
    this.#seat = seat;
    this.#hand = seat.hand && world.content.hands.get(seat.hand.id);
    this.#employers = seat.hand && seatOf(crew, seat.hand.employer);
    this.#homeward = homeward;
  }

  /** A stand-in risks nothing of the raider's, and leaves danger and going home to them unless it is playing out. */
  choose(view: View, turn: Turn, spent: boolean): Offer | undefined {
    const [seat, hand] = [this.#seat, this.#hand];
    const free = seat.hand !== undefined || this.#homeward;
    if (view.kind === 'fight') return free ? chooseBlow(view, { inTrust: !seat.hand }) : undefined;
    if (view.kind !== 'outing') return undefined;
    if (view.kitchen && (seat.hand ? this.#homeward || !hand : this.#homeward && spent)) return view.kitchen;
    if (hand) return this.#makeUpMind(view, turn, hand);
    const move = chooseMove(view, STANDING_IN, seat.mind.memory);
    return free || (view.kitchen && move !== view.kitchen) ? move : undefined;
  }

  /** They speak up on joining their employer, and at the first thing that they take in each room. */
  react(turn: Turn): void {
    const [world, seat, hand, { news }] = [this.#world, this.#seat, this.#hand, turn];
    const { mind } = seat;
    remember(mind.memory, news);
    for (const event of news) if (event.type === 'crew-moved') mind.credit -= event.beats;
    if (!hand || !seat.hand) return;
    const heard = (...types: GameEvent['type'][]): boolean => news.some(({ type }) => types.includes(type));
    const guestId = thiefOf(turn)?.guestId;
    if (heard('entered') && guestId === this.#employers?.guestId) {
      this.#say(hand, 'follow');
      this.told.push(...shareFood(turn, hand, openTurn(world, seat.hand.employer)));
    }
    if (heard('took', 'roped', 'heaved') && mind.spokeTo !== (guestId ?? 0)) {
      mind.spokeTo = guestId ?? 0;
      this.#say(hand, 'collect');
    }
    if (heard('took', 'picked-up')) this.told.push(...afterTaking(world, hand, seat.id));
    if (news.some((event) => event.type === 'outing-ended' && event.ending === 'deserted')) {
      const employer = openTurn(world, seat.hand.employer);
      dismiss(employer, seat.hand.id);
      saveTurn(employer);
    }
  }

  #makeUpMind(view: OutingView, turn: Turn, hand: Hand): Offer | undefined {
    const { mind } = this.#seat;
    const { health, full } = healthOf(turn);
    const { state, move } = conduct(view, hand, this.#seat, 1 - health / full);
    if (state !== mind.state && (state === 'flee' || state === 'fight' || mind.state === 'flee'))
      this.#say(hand, state);
    mind.state = state;
    return move;
  }

  #say(hand: Hand, kind: keyof Hand['lines']): void {
    this.told.push(lineOf(this.#world, hand, kind));
  }
}

/** Spends up to `beats` more of a seat's candle. `Infinity` sees them home. */
export function playFor(world: World, crewId: number, seatId: string, beats: number): void {
  const crew = getCrew(world, crewId);
  const seat = seatOf(crew, seatId) as Seat;
  const [{ mind }, homeward] = [seat, beats === Infinity];
  const understudy = new Understudy(world, crew, seat, homeward);
  const most = MOST_MOVES[homeward ? 'playingOut' : 'keepingPace'];
  mind.credit += beats;
  for (let [made, pressed] = [0, false]; made < most + MOST_MOVES.inDanger; made++) {
    const spent = made >= most || mind.credit <= 0;
    if (spent && !pressed && !homeward) break;
    const turn = improvise(world, seatId, (view, own) => understudy.choose(view, own, spent));
    if (!turn && !spent) mind.credit = mind.state === 'flee' ? -DITHERING : 0;
    if (!turn) break;
    understudy.react(turn);
    pressed = thiefOf(turn)?.danger !== undefined;
  }
  changeCrew(world, crewId, (latest) => {
    (seatOf(latest, seatId) as Seat).mind = { ...mind, credit: Math.min(mind.credit, MOST_CREDIT) };
    for (const line of understudy.told) log(latest, seatId, line);
  });
}
