// What a hired hand does next on an outing, in each of their four states.
import { distance } from '../../content/chart.ts';
import type { Hand, HandState } from '../../content/schema/raids.ts';
import type { Offer } from '../core/offers.ts';
import type { Seat } from '../raid/crew.ts';
import type { CorridorView } from '../theft/corridor.ts';
import type { OutingView } from '../theft/outing.ts';
import { nerveOf, type Situation, stateFor } from './mind.ts';
import { pursue, stepBack } from './tactics.ts';
import { type Plan, wishesOf } from './wishes.ts';

/** Tiles within which the guard alarms them, and the odds of meeting him that they will bear to join their employer. */
const [IN_SIGHT, BEARABLE] = [3, 10];
/** The share of a sleeper's sleep that they leave for whoever they are with. */
const SPARED = 0.6;

function employersRoom({ crew }: OutingView, { hand }: Seat): string | undefined {
  return crew?.seats.find(({ id }) => id === hand?.employer)?.room;
}

function situationOf(view: OutingView, seat: Seat, wounds: number): Situation {
  const { crew, place, noise, sleeper } = view;
  const cornered = place.at === 'danger';
  const guardNear = crew?.guard !== undefined && distance(crew.guard.at, seat.at) <= IN_SIGHT;
  const stirring = sleeper !== undefined && !sleeper.breath;
  const [best] = wishesOf(view, { temper: 'greedy', teamwork: false }, seat.mind.memory);
  const foes =
    Number(cornered) + Number(noise.dogStirred) + Number(guardNear) / 2 + Number(stirring && !cornered) * 0.75;
  return {
    apart: employersRoom(view, seat) !== sleeper?.room,
    loot: best ? best.profit / (place.at === 'landing' ? 2 : 1) : 0,
    cornered,
    foes: seat.mind.cowed ? 0 : foes,
    wounds,
  };
}

/** A soother's place is always with their employer. Anyone else looks in once, unless that would make a crowd. */
function rejoin(view: OutingView, { doors }: CorridorView, seat: Seat): Offer | undefined {
  const door = doors.find(({ room }) => room === employersRoom(view, seat));
  const crowded = view.crew?.seats.some(({ hand, room }) => hand && room === door?.room);
  const elsewhere = crowded || view.crew?.raid || seat.mind.memory.rooms.includes(door?.room ?? '');
  if (!door || (elsewhere && seat.role !== 'soother')) return undefined;
  return [door.quietly, door.enter].find((way) => way && way.risk.watchman <= BEARABLE);
}

/** They keep out of the way: where a person is at work, they risk nothing, and leave the sleeper sleep to spare. */
function work(view: OutingView, hand: Hand, seat: Seat, following: boolean): Offer | undefined {
  const { place, sleeper, crew } = view;
  const own: Plan = { temper: 'calculating', teamwork: true, nerve: nerveOf(hand) };
  if (place.at === 'landing') return (following && rejoin(view, place, seat)) || pursue(view, own, seat.mind.memory);

  const [here, wanted] = [sleeper?.room, following && seat.role === 'soother' ? employersRoom(view, seat) : undefined];
  const inCompany = crew?.seats.some((other) => !other.hand && other.room === here);
  if (wanted !== undefined && wanted !== here) return stepBack(view);
  if (inCompany && crew?.soothe) return crew.soothe;
  if (inCompany && sleeper && sleeper.sleep < sleeper.full * SPARED) return view.hold;
  const move = pursue(view, inCompany ? { ...own, temper: 'careful' } : own, seat.mind.memory);
  return move ?? (wanted === here && place.at === 'bedside' ? undefined : stepBack(view));
}

/** No move means that they are content to wait. One who takes fright dithers once before they bolt. */
export function conduct(view: OutingView, hand: Hand, seat: Seat, wounds: number): { state: HandState; move?: Offer } {
  const { place } = view;
  if (view.candle.left === 0 && place.at !== 'danger') return { state: 'follow', move: view.kitchen };
  const state = stateFor(situationOf(view, seat, wounds), hand);
  if (place.at === 'danger') {
    const escapes = { fight: place.fight, flee: place.run, collect: place.bluff, follow: place.hide };
    return { state, move: escapes[state] ?? place.hide };
  }
  if (state === 'flee') return { state, move: seat.mind.state === 'flee' ? view.desert : undefined };
  return { state, move: work(view, hand, seat, state === 'follow') };
}
