// Whole outings, from the landing to the fence.
import type { Offer } from '../src/game/core/offers.ts';
import type { Report } from '../src/game/session.ts';
import type { LandingView } from '../src/game/theft/landing.ts';
import type { Seat } from './table.ts';
import { chooseDoor, type Temper, Thief } from './thief.ts';

export interface Outcome {
  coins: number;
  /** The ids of the moves that were made. */
  moves: string[];
  woke: boolean;
  watchman: boolean;
}

export type Chooser = (report: Report) => Offer;

export function chooserFor(temper: Temper): Chooser {
  const thief = new Thief(temper);
  return ({ view, news }) => {
    for (const event of news) if (event.type === 'twisted') thief.feel(event.feel);
    if (view.kind !== 'outing') throw new Error(`A thief has nothing to choose at the ${view.kind}`);
    return thief.choose(view);
  };
}

/** Returns what the fence paid. */
export function sellUp(seat: Seat): number {
  let paid = 0;
  for (let { view } = seat.goTo('fence'); view.kind === 'fence'; view = seat.report.view) {
    const next = view.untieAll ?? view.everything ?? view.things[0]?.sell ?? view.back;
    for (const event of seat.make(next).news) if (event.type === 'sold') paid += event.coins;
  }
  return paid;
}

export function goStealing(seat: Seat, choose: Chooser): Outcome {
  const outcome: Outcome = { coins: 0, moves: [], woke: false, watchman: false };
  let move = chooseDoor(seat.goTo('landing').view as LandingView, [])?.enter;
  while (move) {
    outcome.moves.push(move.id);
    const { view } = seat.make(move);
    if (view.kind === 'outing' && view.place.at === 'danger') outcome['bed' in view.place ? 'woke' : 'watchman'] = true;
    move = view.kind === 'outing' ? choose(seat.report) : undefined;
  }
  return { ...outcome, coins: sellUp(seat) };
}
