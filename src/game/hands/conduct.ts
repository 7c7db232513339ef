// What a hired hand does next on an outing, in each of their four states.
import { distance } from '../../content/chart.ts';
import type { Hand, HandState } from '../../content/schema/raids.ts';
import type { Offer } from '../core/offers.ts';
import type { FightView } from '../fight/fight.ts';
import { sameCell } from '../house/cells.ts';
import type { Seat } from '../raid/crew.ts';
import type { OutingView } from '../theft/outing.ts';
import { type Situation, stateFor } from './mind.ts';
import { chooseMove, type Plan, pursue, stepBack, wishesOf } from './tactics.ts';

/** Greed from which a hand ignores the odds, and tiles within which the guard alarms them. */
const [RECKLESS, IN_SIGHT] = [8, 3];
const CAREFULLY: Plan = { temper: 'careful', teamwork: true };

function situationOf(view: OutingView, { mind, at, hand }: Seat, wounds: number): Situation {
  const { crew, place, noise } = view;
  const employer = crew?.seats.find(({ id }) => id === hand?.employer);
  const cornered = place.at === 'danger';
  const guardNear = crew?.guard !== undefined && distance(crew.guard.at, at) <= IN_SIGHT;
  const [best] = cornered ? [] : wishesOf(view, { temper: 'greedy', teamwork: false }, mind.memory);
  return {
    apart: employer?.room !== view.sleeper?.room,
    needed: place.at === 'landing' && (crew?.roped.length ?? 0) > 0,
    loot: best ? best.profit / (place.at === 'landing' ? 2 : 1) : 0,
    cornered,
    foes: mind.cowed ? 0 : Number(cornered) + Number(noise.dogStirred) + Number(guardNear) / 2,
    wounds,
  };
}

/** They go where their employer is, and take what is safe there, while the sleeper has sleep to spare. */
function follow(view: OutingView, { mind, hand }: Seat): Offer | undefined {
  const { place, sleeper, crew } = view;
  const room = crew?.seats.find(({ id }) => id === hand?.employer)?.room;
  if (place.at !== 'landing') {
    const idle = crew?.soothe ?? view.hold;
    if (sleeper?.room === room && sleeper && sleeper.sleep < sleeper.full * 0.6) return idle;
    return (
      pursue(view, CAREFULLY, mind.memory) ?? (sleeper?.room !== room || 'back' in place ? stepBack(view) : undefined)
    );
  }
  const chest = place.stops.find((stop) => crew?.roped.some((each) => sameCell(each, stop)));
  const door = place.doors.find((each) => each.room === room);
  const ways = [place.chest?.heave, chest?.quietly, chest?.go, door?.quietly, door?.enter];
  return ways.find((way) => way && way.risk.watchman <= 10);
}

/** No move means that they are content to wait. One who takes fright dithers once before they bolt. */
export function conduct(view: OutingView, hand: Hand, seat: Seat, wounds: number): { state: HandState; move?: Offer } {
  const { place, crew, sleeper } = view;
  const state = stateFor(situationOf(view, seat, wounds), hand);
  if (place.at === 'danger') {
    return {
      state,
      move: { fight: place.fight, flee: place.run, collect: place.bluff, follow: place.hide }[state] ?? place.hide,
    };
  }
  if (view.candle.left === 0) return { state: 'follow', move: view.kitchen };
  if (state === 'flee') return { state, move: seat.mind.state === 'flee' ? view.desert : undefined };
  if (state !== 'collect')
    return { state, move: view.sack.count < view.sack.holds ? follow(view, seat) : view.kitchen };
  // They keep out of the way: nobody else's sleeper is put at risk.
  const inCompany = crew?.seats.some(({ id, room, hand }) => id !== seat.id && !hand && room && room === sleeper?.room);
  const temper = inCompany ? 'careful' : hand.greed >= RECKLESS ? 'greedy' : 'calculating';
  return { state, move: chooseMove(view, { temper, teamwork: true }, seat.mind.memory) };
}

export function chooseBlow({ foe, you, moves, spoils, done }: FightView): Offer {
  if (!moves) return spoils.find((each) => each.take)?.take ?? (done as Offer);
  if (foe.health <= moves.strike.damage[0]) return moves.strike;
  if (foe.intent === 'swing') return moves.parry;
  if (foe.intent === 'brace') return (you.health <= you.full / 2 && moves.eat[0]) || moves.haymaker;
  return moves.strike;
}
