// Making the moves of someone whom nobody is playing: a hired hand, or a raider who has wandered off.
import type { Hand } from '../../content/schema/raids.ts';
import type { GameEvent, World } from '../core/context.ts';
import type { Offer } from '../core/offers.ts';
import { openTurn, saveTurn } from '../core/turn.ts';
import { healthOf } from '../fight/body.ts';
import { changeCrew, getCrew, log, type Seat, seatOf } from '../raid/crew.ts';
import { type Report, Session } from '../session.ts';
import type { OutingView } from '../theft/outing.ts';
import { conduct, employersRoom } from './conduct.ts';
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
  readonly #homeward: boolean;

  constructor(world: World, seat: Seat, homeward: boolean) {
    this.#world = world;
    this.#seat = seat;
    this.#hand = seat.hand && world.content.hands.get(seat.hand.id);
    this.#homeward = homeward;
  }

  /** A stand-in risks nothing of the raider's, and leaves danger and going home to them unless it is playing out. */
  choose({ view }: Report, spent: boolean): Offer | undefined {
    const [seat, hand] = [this.#seat, this.#hand];
    const free = seat.hand !== undefined || this.#homeward;
    if (view.kind === 'fight') return free ? chooseBlow(view, { inTrust: !seat.hand }) : undefined;
    if (view.kind !== 'outing') return undefined;
    if (view.kitchen && (seat.hand ? this.#homeward || !hand : this.#homeward && spent)) return view.kitchen;
    if (view.kitchen && spent) return undefined;
    if (hand) return this.#makeUpMind(view, hand);
    const move = chooseMove(view, STANDING_IN, seat.mind.memory);
    return free || (view.kitchen && move !== view.kitchen) ? move : undefined;
  }

  /** They speak up on joining their employer, and at the first thing that they take in each room. */
  react({ view, news }: Report): void {
    const [world, seat, hand] = [this.#world, this.#seat, this.#hand];
    const { mind } = seat;
    remember(mind.memory, news);
    for (const event of news) if (event.type === 'crew-moved') mind.credit -= event.beats;
    if (!hand || !seat.hand) return;
    const heard = (...types: GameEvent['type'][]): boolean => news.some(({ type }) => types.includes(type));
    const room = view.kind === 'outing' ? view.sleeper?.room : undefined;
    if (view.kind === 'outing' && heard('entered') && room === employersRoom(view, seat)) {
      this.#say(hand, 'follow');
      this.told.push(...shareFood(openTurn(world, seat.id), hand, openTurn(world, seat.hand.employer)));
    }
    if (heard('took', 'roped', 'heaved') && mind.spokeIn !== (room ?? '')) {
      mind.spokeIn = room ?? '';
      this.#say(hand, 'collect');
    }
    if (heard('took', 'picked-up')) this.told.push(...afterTaking(world, hand, seat.id));
    if (news.some((event) => event.type === 'outing-ended' && event.ending === 'deserted')) {
      const employer = openTurn(world, seat.hand.employer);
      dismiss(employer, seat.hand.id);
      saveTurn(employer);
    }
  }

  #makeUpMind(view: OutingView, hand: Hand): Offer | undefined {
    const { id, mind } = this.#seat;
    const { health, full } = healthOf(openTurn(this.#world, id));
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
  const seat = seatOf(getCrew(world, crewId), seatId) as Seat;
  const { mind } = seat;
  const homeward = beats === Infinity;
  const [session, proxy] = [new Session(world, seatId, { proxy: true }), new Understudy(world, seat, homeward)];
  const most = MOST_MOVES[homeward ? 'playingOut' : 'keepingPace'];
  mind.credit += beats;
  let report = mind.credit > 0 ? session.look() : undefined;
  for (let made = 0; report && made < most + MOST_MOVES.inDanger; made++) {
    const spent = made >= most || mind.credit <= 0;
    const move = proxy.choose(report, spent);
    if (!move && !spent) mind.credit = mind.state === 'flee' ? -DITHERING : 0;
    if (!move) break;
    report = session.make({ ...move, revision: report.revision });
    proxy.react(report);
  }
  changeCrew(world, crewId, (crew) => {
    (seatOf(crew, seatId) as Seat).mind = { ...mind, credit: Math.min(mind.credit, MOST_CREDIT) };
    for (const line of proxy.told) log(crew, seatId, line);
  });
}
