// Making the moves of those whom nobody is playing. They keep pace with the people, beat for beat.
import { allThings, contentsOf, sackOf } from '../core/containers.ts';
import type { Turn, World } from '../core/context.ts';
import { remind } from '../core/deadlines.ts';
import type { Offer } from '../core/offers.ts';
import { openTurn, saveTurn } from '../core/turn.ts';
import { healthOf } from '../fight/body.ts';
import { changeCrew, findCrew, getCrew, isIdle, log, type Seat, seatOf, stillIn } from '../raid/crew.ts';
import { type Report, Session } from '../session.ts';
import { chooseBlow, conduct } from './conduct.ts';
import { perhapsPocket, shareFood, tidySack } from './habits.ts';
import { lineOf } from './party.ts';
import { chooseMove, remember } from './tactics.ts';

/** Moves that take no time are free, but not endless. */
const MOST_MOVES = { keepingPace: 8, playingOut: 90 };
/** How many times the idle limit a raider is waited for, once somebody is waiting for their share. */
const GRACE = 3;

type Told = ReturnType<typeof tidySack>;

function afterTaking(world: World, seat: Seat, { news }: Report): Told {
  const hand = world.content.hands.get(seat.hand?.id ?? '');
  if (!hand || !seat.hand || !news.some(({ type }) => type === 'took' || type === 'picked-up')) return [];
  const own = openTurn(world, seat.id);
  const latest = contentsOf(own, sackOf(own)).at(-1);
  const lines = [...tidySack(own, hand), ...shareFood(own, hand, openTurn(world, seat.hand.employer))];
  const loose = latest && allThings.find(world.db, latest.id);
  if (loose?.outingId) lines.push(...perhapsPocket(own, hand, loose));
  saveTurn(own);
  return lines;
}

/** A stand-in risks nothing of the raider's, and leaves any danger for their return unless it is `homeward`. */
function choose(world: World, seat: Seat, { view }: Report, homeward: boolean, told: Told): Offer | undefined {
  if (view.kind === 'fight') return seat.hand || homeward ? chooseBlow(view) : undefined;
  if (view.kind !== 'outing') return undefined;
  const hand = world.content.hands.get(seat.hand?.id ?? '');
  const dismissed = seat.hand && (!hand || view.crew?.seats.find(({ id }) => id === seat.hand?.employer)?.fate);
  if (dismissed && view.kitchen) return view.kitchen;
  if (!hand) {
    const move = chooseMove(view, { temper: 'careful', teamwork: true }, seat.mind.memory);
    return homeward || (view.place.at !== 'danger' && move !== view.kitchen) ? move : undefined;
  }
  const { health, full } = healthOf(openTurn(world, seat.id));
  const { state, move } = conduct(view, hand, seat, 1 - health / full);
  // Following and collecting give way to each other at every bag, so that is told only between rooms.
  const telling = state === 'flee' || state === 'fight' || view.place.at === 'landing';
  if (telling && state !== seat.mind.state) told.push(lineOf(world, hand, state));
  if (telling || seat.mind.state === 'flee') seat.mind.state = state;
  return move;
}

function play(world: World, crewId: number, seatId: string, credit: number): void {
  const seat = seatOf(getCrew(world, crewId), seatId) as Seat;
  const { mind } = seat;
  const [session, told, homeward] = [new Session(world, seatId, { proxy: true }), [] as Told, credit === Infinity];
  mind.credit += credit;
  let report = mind.credit > 0 ? session.look() : undefined;
  for (let left = MOST_MOVES[homeward ? 'playingOut' : 'keepingPace']; report && left > 0; left--) {
    const { view } = report;
    const pressing = view.kind === 'fight' || (view.kind === 'outing' && view.place.at === 'danger');
    if (mind.credit <= 0 && !pressing) break;
    const last = homeward && left <= 20 && view.kind === 'outing' ? view.kitchen : undefined;
    const move = last ?? choose(world, seat, report, homeward, told);
    if (!move) {
      // Long enough for someone who is about to bolt to be stopped.
      mind.credit = mind.state === 'flee' ? -2 : 0;
      break;
    }
    report = session.make({ ...move, revision: report.revision });
    for (const event of report.news) if (event.type === 'crew-moved') mind.credit -= event.beats;
    remember(mind.memory, report.news);
    told.push(...afterTaking(world, seat, report));
  }
  changeCrew(world, crewId, (crew) => {
    (seatOf(crew, seatId) as Seat).mind = { ...mind, credit: Math.min(mind.credit, 3) };
    for (const line of told) log(crew, seatId, line);
  });
}

function moveProxies(world: World, crewId: number, beats: number): void {
  const crew = getCrew(world, crewId);
  const playing = stillIn(crew).filter((seat) => !seat.hand && !isIdle(world, seat));
  for (const seat of stillIn(crew).filter((each) => !playing.includes(each))) {
    const dismissed = seat.hand && seatOf(crew, seat.hand.employer)?.fate;
    if (dismissed || beats > 0)
      play(world, crewId, seat.id, dismissed ? Infinity : beats / Math.max(playing.length, 1));
  }
}

/** Runs after a person's move has been saved. Says whether anything more has happened. */
export function keepPace(turn: Turn): boolean {
  const moves = turn.news.filter((event) => event.type === 'crew-moved');
  const beats = moves.reduce((sum, move) => sum + move.beats, 0);
  if (moves[0]) moveProxies(turn, moves[0].crewId, beats);
  return moves.length > 0;
}

/** Someone is out and waiting for their share. If all who remain have wandered off, stand-ins finish for them. */
export function finishIfAbandoned(world: World, key: string): void {
  const crew = findCrew(world, Number(key));
  if (crew?.stage !== 'out') return;
  const people = stillIn(crew).filter((seat) => !seat.hand);
  const due = Math.max(...people.map((seat) => seat.movedAt)) + GRACE * world.content.balance.crew.idleSeconds * 1000;
  if (due > world.now) remind(world, 'crew', key, due);
  else for (const seat of people) play(world, crew.id, seat.id, Infinity);
  moveProxies(world, crew.id, 0);
}
