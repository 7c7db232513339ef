// What each move in a view is guessed to be worth, in coins. Nothing here knows more than a player would.

import type { Cell } from '../../content/chart.ts';
import { sameCell } from '../../content/chart.ts';
import type { Offer } from '../core/offers.ts';
import type { BedsideView } from '../theft/bedside.ts';
import type { CorridorView } from '../theft/corridor.ts';
import type { FistView } from '../theft/hands.ts';
import type { OutingView } from '../theft/outing.ts';
import type { Move } from '../theft/prowl.ts';
import type { PileView } from '../theft/rummage.ts';

/** `careful` never risks anything, `greedy` grabs the best thing whatever the odds, and `calculating` weighs them. */
export type Temper = 'careful' | 'greedy' | 'calculating';

export interface Plan {
  temper: Temper;
  /** Whether to use their role, and lend a hand with chests. */
  teamwork: boolean;
  /** How many times over a calculating thief counts what they stand to gain. */
  nerve?: number;
  /** The sack is somebody else's, so nothing in it may be parted with. */
  inTrust?: boolean;
  /** Moves that they have reasons of their own to want. */
  whims?(view: OutingView): Wish[];
}

export interface Memory {
  /** The moves that have been made since they last went through a door, each with where, and the doors so far. */
  tried: string[];
  rooms: string[];
  /** Which way to twist a ring next. */
  way: 'left' | 'right';
}

/** A move, and the coins that it is guessed to lead to. */
export type Wish = [move: Move | Offer | undefined, gain: number];

export const COINS_A_BEAT = 1.4;
const BEATS_A_SLEEP = 3 / 8;
/** Guesses at the worth of a thing not yet seen, a bag not yet opened, a fresh room and a known prize. */
const [UNSEEN, BAG, ROOM, PRIZE] = [11, 14, 26, 40];
const TRIFLE = 4;

export function blankMemory(): Memory {
  return { tried: [], rooms: [], way: 'left' };
}

function roleOf({ crew }: OutingView, { teamwork }: Plan): string | undefined {
  return teamwork ? crew?.seats.find(({ id }) => id === crew.you)?.role : undefined;
}

/** A prize is never safe, so whoever risks nothing wastes no time on one. */
function shuns({ temper }: Plan, { prize }: { prize: boolean }): boolean {
  return prize && temper === 'careful';
}

function pileWishes({ things }: PileView, plan: Plan): Wish[] {
  const { teamwork } = plan;
  const wantsKeys = teamwork || things.some((thing) => thing.locked);
  return things.flatMap((thing): Wish[] => {
    const pinned = things.filter((other) => other.under === thing.tag);
    const worth = (thing.key && wantsKeys) || thing.item?.opens ? UNSEEN : (thing.item?.value ?? UNSEEN);
    const beneath = pinned.reduce((sum, other) => sum + (other.item?.value ?? UNSEEN), 0);
    return [
      [thing.take, worth > TRIFLE && !shuns(plan, thing) ? worth : 0],
      [thing.tug, worth * 0.7],
      [thing.aside, pinned.length > 0 ? beneath * 0.7 : thing.radius > 80 ? 5 : 0],
      [thing.open, ROOM],
      [teamwork ? thing.pick : undefined, PRIZE],
    ];
  });
}

function bedsideWishes({ bed, secrets, ...moves }: BedsideView, view: OutingView, plan: Plan): Wish[] {
  const lure = (...spots: string[]): number =>
    secrets.some(({ prize }) => spots.includes(prize?.spot ?? '')) ? PRIZE : 0;
  const boxes = roleOf(view, plan) === 'picklock' ? PRIZE : view.crew?.keys ? BAG : 0;
  return [
    ...Object.values(bed.finds)
      .filter((find) => !shuns(plan, find))
      .map(
        ({ reach, item, key }): Wish => [reach, key && plan.teamwork ? UNSEEN : item.value > TRIFLE ? item.value : 0],
      ),
    ...bed.bags.map(
      ({ search, item }): Wish => [
        search,
        secrets.some(({ prize }) => prize?.within.includes(item.name)) ? PRIZE : BAG,
      ],
    ),
    [moves.blanket, 3.5 + lure('neck', 'finger', 'fist')],
    [moves.shirt, 4 + lure('neck')],
    [moves.pillow, 6 + lure('pillow')],
    [moves.nudge, lure('pillow')],
    [moves.underBed, Math.max(boxes, lure('under-bed'))],
  ];
}

function fistWishes({ item: held, prise, swaps }: FistView, { inTrust }: Plan): Wish[] {
  return [
    [prise, held.value],
    ...(inTrust ? [] : swaps).map(({ swap, item }): Wish => [swap, held.value - item.value]),
  ];
}

function corridorWishes(place: CorridorView, view: OutingView, plan: Plan, { rooms }: Memory): Wish[] {
  const { doors, stops, secrets, underfoot, chest, floor } = place;
  const { crew, candle, sack } = view;
  const either = (gain: number, ...ways: Wish[0][]): Wish[] => ways.map((way) => [way, gain]);
  const [role, canCarry] = [roleOf(view, plan), sack.count < sack.holds];
  const among = (cells: Cell[] | undefined, stop: Cell): boolean => !!cells?.some((each) => sameCell(each, stop));
  const worthOfStop = (stop: Cell): number => {
    const thing = floor.things.find((each) => sameCell(each, stop));
    if (!thing?.raised) return canCarry ? (thing?.item.value ?? 0) : 0;
    if (!plan.teamwork || among(crew?.ropedByYou, stop)) return 0;
    // Without a porter, somebody has to think of it once their sack is heavy.
    const theirJob = role === 'porter' || (rooms.length > 0 && !crew?.seats.some((seat) => seat.role === 'porter'));
    return among(crew?.roped, stop) || theirJob ? thing.item.value / 2 : 0;
  };
  const unexplored = canCarry && candle.left > 8 ? doors.filter(({ room }) => !rooms.includes(room)) : [];
  return [
    ...unexplored.flatMap(({ room, enter, quietly, visited }) => {
      const known = secrets.some((secret) => secret.room === room && secret.prize);
      const leavings = role === 'picklock' && crew?.raid ? ROOM * 0.9 : ROOM / 3;
      return either((visited ? leavings : ROOM) + (known ? PRIZE : 0), enter, quietly);
    }),
    ...stops.flatMap((stop) => either(worthOfStop(stop), stop.go, stop.quietly)),
    ...underfoot.map(({ take, value }): Wish => [take, value]),
    ...(plan.teamwork && chest ? either(chest.item.value, chest.rope, chest.heave) : []),
  ];
}

function placeWishes(view: OutingView, plan: Plan, memory: Memory): Wish[] {
  const { place, sack } = view;
  if (place.at === 'landing') return corridorWishes(place, view, plan, memory);
  if (sack.count >= sack.holds) return [];
  if (place.at === 'pile') return pileWishes(place, plan);
  if (place.at === 'bedside') return bedsideWishes(place, view, plan);
  if (place.at === 'ring') return [[place[memory.way] ?? place.pull, place.item.value]];
  return place.at === 'fist' ? fistWishes(place, plan) : [];
}

function tollOf(move: Move | Offer): number {
  if (!('beats' in move)) return 0;
  const mean = ([least, most]: [number, number]): number => (least + most) / 2;
  return COINS_A_BEAT * (move.beats + Math.min(mean(move.sleep), 7) * BEATS_A_SLEEP + mean(move.noise) / 2);
}

/** What a thief has tried is remembered by where they tried it. A walk is the same by either way. */
export function keyOf({ place }: OutingView, { id }: Offer): string {
  return `${place.at === 'pile' ? place.name : ''}/${id.replace('-quietly', '')}`;
}

/** The moves that are worth their cost, the best first. */
export function wishesOf(view: OutingView, plan: Plan, memory: Memory): { move: Move | Offer; profit: number }[] {
  const worthwhile = [...placeWishes(view, plan, memory), ...(plan.whims?.(view) ?? [])]
    .flatMap(([move, gain]) =>
      move && !memory.tried.includes(keyOf(view, move)) ? [{ move, profit: gain - tollOf(move) }] : [],
    )
    .filter(({ profit }) => profit > 0)
    .sort((a, b) => b.profit - a.profit);
  const help = plan.teamwork && worthwhile[0] && (view.crew?.watch ?? view.crew?.soothe);
  return help && view.candle.left > 4 ? [{ move: help, profit: PRIZE }, ...worthwhile] : worthwhile;
}
