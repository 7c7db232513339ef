// Whole outings, from the landing to the fence.
import type { Offer } from '../src/game/core/offers.ts';
import { chooseBlow, chooseMove, remember } from '../src/game/hands/tactics.ts';
import { blankMemory, type Temper } from '../src/game/hands/wishes.ts';
import type { Report } from '../src/game/session.ts';
import type { LandingView } from '../src/game/theft/landing.ts';
import type { Seat } from './table.ts';

export interface Outcome {
  coins: number;
  /** The ids of the moves that were made. */
  moves: string[];
  woke: boolean;
  watchman: boolean;
}

export type Chooser = (report: Report) => Offer;

/** The first of the `wanted` rooms that can be entered, or else any. */
export function chooseDoor({ doors }: LandingView, wanted: { room: string }[]): Offer {
  const open = doors.filter(({ enter }) => enter);
  return (open.find((door) => wanted.some(({ room }) => room === door.room)) ?? open[0])?.enter as Offer;
}

export function chooserFor(temper: Temper, teamwork = true): Chooser {
  const memory = blankMemory();
  return ({ view, news }) => {
    remember(memory, news);
    if (view.kind === 'landing')
      return chooseDoor(
        view,
        view.secrets.filter(({ prize }) => prize),
      );
    if (view.kind === 'fight') return chooseBlow(view);
    if (view.kind !== 'outing') throw new Error(`A thief has nothing to choose at the ${view.kind}`);
    return chooseMove(view, { temper, teamwork }, memory);
  };
}

export function isOut({ view }: Report): boolean {
  return view.kind === 'outing' || view.kind === 'fight';
}

/** Returns what the fence paid. */
export function sellUp(seat: Seat): number {
  let paid = 0;
  for (let { view } = seat.goTo('fence'); view.kind === 'fence' || view.kind === 'bargain'; view = seat.report.view) {
    const sale =
      view.kind === 'bargain'
        ? view.accept
        : (view.untieAll ?? view.everything ?? view.things.find(({ sell }) => sell)?.sell);
    const next = sale ?? view.back;
    for (const event of seat.make(next).news) if (event.type === 'sold') paid += event.coins;
  }
  return paid;
}

/** What a crew paid them, if they have just come back with one. */
export function shareOf({ view, playerId }: Report): number {
  return (view.kind === 'recap' && view.crew?.seats.find(({ id }) => id === playerId)?.share) || 0;
}

export function goStealing(seat: Seat, choose: Chooser): Outcome {
  const outcome: Outcome = { coins: 0, moves: [], woke: false, watchman: false };
  const { doors } = seat.goTo('landing').view as LandingView;
  let move = doors.some(({ enter }) => enter) ? choose(seat.report) : undefined;
  while (move) {
    outcome.moves.push(move.id);
    const { view } = seat.make(move);
    if (view.kind === 'outing' && view.place.at === 'danger') outcome['bed' in view.place ? 'woke' : 'watchman'] = true;
    move = isOut(seat.report) ? choose(seat.report) : undefined;
  }
  return { ...outcome, coins: shareOf(seat.report) + sellUp(seat) };
}
