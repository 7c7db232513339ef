// How to steal, from a view alone: for hired hands, for whoever stands in for a raider, and for simulated players.
import type { Cell } from '../../content/chart.ts';
import type { GameEvent } from '../core/context.ts';
import type { Offer } from '../core/offers.ts';
import { sameCell } from '../house/cells.ts';
import type { BedsideView } from '../theft/bedside.ts';
import type { CorridorView } from '../theft/corridor.ts';
import type { OutingView } from '../theft/outing.ts';
import type { Move } from '../theft/prowl.ts';
import type { PileView } from '../theft/rummage.ts';

/** `careful` never risks anything, `greedy` grabs the best thing whatever the odds, and `calculating` weighs them. */
export type Temper = 'careful' | 'greedy' | 'calculating';

export interface Memory {
  /** The moves that have been made already, each with where, and the rooms that have been gone through. */
  tried: string[];
  rooms: string[];
  /** Which way to twist a ring next. */
  way: 'left' | 'right';
}

export interface Plan {
  temper: Temper;
  /** Whether to use their role, and lend a hand with chests. */
  teamwork: boolean;
}

/** A move, and the coins that it is guessed to lead to. */
type Wish = [move: Move | Offer | undefined, gain: number];

const COINS_A_BEAT = 1.4;
const BEATS_A_SLEEP = 3 / 8;
/** Guesses at the worth of a thing not yet seen, a bag not yet opened, a fresh room and a known prize. */
const [UNSEEN, BAG, ROOM, PRIZE] = [11, 14, 26, 40];

export function remember(memory: Memory, news: GameEvent[]): void {
  for (const event of news)
    if (event.type === 'twisted' && event.feel !== 'runs-on') memory.way = event.way === 'left' ? 'right' : 'left';
}

function pileWishes({ things }: PileView, { teamwork }: Plan): Wish[] {
  const locks = things.some((thing) => thing.locked);
  return things.flatMap((thing): Wish[] => {
    const pinned = things.filter((other) => other.under === thing.tag);
    const key = thing.item?.name.endsWith('key') && (teamwork || locks) ? UNSEEN : 0;
    const worth = key || (thing.item?.opens ? UNSEEN : (thing.item?.value ?? UNSEEN));
    const beneath = pinned.reduce((sum, other) => sum + (other.item?.value ?? UNSEEN), 0);
    return [
      [thing.take, worth > 4 ? worth : 0],
      [thing.tug, worth * 0.7],
      [thing.aside, pinned.length > 0 ? beneath * 0.7 : thing.radius > 80 ? 5 : 0],
      [thing.open, ROOM],
      [teamwork ? thing.pick : undefined, PRIZE],
    ];
  });
}

function bedsideWishes({ bed, secrets, ...moves }: BedsideView, { crew }: OutingView, plan: Plan): Wish[] {
  const lure = (...spots: string[]): number =>
    secrets.some(({ prize }) => spots.includes(prize?.spot ?? '')) ? PRIZE : 0;
  const picklock = plan.teamwork && crew?.seats.some(({ id, role }) => id === crew.you && role === 'picklock');
  return [
    ...Object.values(bed.finds).map(({ reach, item }): Wish => [reach, item.value > 4 ? item.value : 0]),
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
    [moves.underBed, picklock ? PRIZE : crew?.keys ? BAG : lure('under-bed')],
  ];
}

function corridorWishes(place: CorridorView, { crew, candle }: OutingView, plan: Plan, { rooms }: Memory): Wish[] {
  const { doors, stops, secrets, underfoot, chest, floor } = place;
  const either = (gain: number, ...ways: Wish[0][]): Wish[] => ways.map((way) => [way, gain]);
  const role = plan.teamwork && crew?.seats.find(({ id }) => id === crew.you)?.role;
  const worthOfStop = (stop: Cell): number => {
    const thing = floor.things.find((each) => sameCell(each, stop));
    if (!thing?.raised) return thing?.item.value ?? 0;
    const waiting = crew?.roped.some((each) => sameCell(each, stop));
    return plan.teamwork && (waiting || role === 'porter') ? thing.item.value / 2 : 0;
  };
  return [
    ...doors.flatMap(({ room, enter, quietly, visited }) => {
      const known = secrets.some((secret) => secret.room === room && secret.prize);
      const gain = (visited ? (role === 'picklock' ? ROOM : ROOM / 3) : ROOM) + (known ? PRIZE : 0);
      return rooms.includes(room) || candle.left <= 8 ? [] : either(gain, enter, quietly);
    }),
    ...stops.flatMap((stop) => either(worthOfStop(stop), stop.go, stop.quietly)),
    ...underfoot.map(({ take, value }): Wish => [take, value]),
    ...(plan.teamwork && chest ? either(chest.item.value, chest.rope, chest.heave) : []),
  ];
}

function tollOf(move: Move | Offer): number {
  if (!('beats' in move)) return 0;
  const mean = ([least, most]: [number, number]): number => (least + most) / 2;
  return COINS_A_BEAT * (move.beats + Math.min(mean(move.sleep), 7) * BEATS_A_SLEEP + mean(move.noise) / 2);
}

/** What a thief has tried is remembered by where they tried it. A walk is the same by either way. */
function keyOf({ place, sleeper }: OutingView, { id }: Offer): string {
  return `${sleeper?.room ?? ''}/${place.at === 'pile' ? place.name : ''}/${id.replace('-quietly', '')}`;
}

/** The moves that are worth their cost, the best first. */
export function wishesOf(view: OutingView, plan: Plan, memory: Memory): { move: Move | Offer; profit: number }[] {
  const { place, sack, crew } = view;
  const wishes: Wish[] = [];
  if (place.at === 'landing') wishes.push(...corridorWishes(place, view, plan, memory));
  if (place.at === 'pile') wishes.push(...pileWishes(place, plan));
  if (place.at === 'bedside') wishes.push(...bedsideWishes(place, view, plan));
  if (place.at === 'ring') wishes.push([place[memory.way] ?? place.pull, place.item.value]);
  if (place.at === 'fist')
    wishes.push(
      [place.prise, place.item.value],
      ...place.swaps.map(({ swap, item }): Wish => [swap, place.item.value - item.value]),
    );
  const worthwhile = wishes
    .flatMap(([move, gain]) =>
      move && !memory.tried.includes(keyOf(view, move)) ? [{ move, profit: gain - tollOf(move) }] : [],
    )
    .filter(({ move, profit }) => profit > 0 && (sack.count < sack.holds || /^(go|rope|heave)/.test(move.id)))
    .sort((a, b) => b.profit - a.profit);
  const help =
    plan.teamwork &&
    worthwhile[0] &&
    ((crew?.guard || view.noise.dogStirred ? crew?.watch : undefined) ?? crew?.soothe);
  return help && view.candle.left > 4 ? [{ move: help, profit: PRIZE }, ...worthwhile] : worthwhile;
}

function shouldWait({ sleeper, candle, hold, crew }: OutingView, move: Move | Offer, { temper }: Plan): boolean {
  if (!hold || !('beats' in move) || candle.left < hold.beats + move.beats) return false;
  if (temper === 'greedy') return sleeper !== undefined && sleeper.sleep <= 4;
  if (!sleeper) return crew?.guard !== undefined && move.risk.watchman > 20 && candle.left > 12;
  const light = !sleeper.breath?.deep || sleeper.breath.beats < move.beats;
  return (move.risk.waking > 0 && (light || sleeper.sleep < sleeper.full - 3)) || (light && move.sleep[1] > 9);
}

function dares({ sack, candle }: OutingView, { risk }: Offer, profit: number, { temper }: Plan): boolean {
  const odds = (risk.waking + risk.watchman) / 100;
  if (temper !== 'calculating') return temper === 'greedy' || odds === 0;
  return profit * (1 - odds) > odds * (sack.worth * 0.45 + candle.left * COINS_A_BEAT);
}

/** The best thing to do where the thief is, if there is anything. */
export function pursue(view: OutingView, plan: Plan, memory: Memory): Offer | undefined {
  if (view.sleeper && !memory.rooms.includes(view.sleeper.room)) memory.rooms.push(view.sleeper.room);
  const wishes = wishesOf(view, plan, memory);
  for (const { move, profit } of wishes) {
    const daring = dares(view, move, profit, plan);
    if ((view.sleeper || !daring) && shouldWait(view, move, plan)) return view.hold;
    if (!daring) continue;
    if (!/^(twist|blanket|watch|soothe|rope|heave)/.test(move.id)) memory.tried.push(keyOf(view, move));
    return move;
  }
  return undefined;
}

/** One step back from whatever the thief is bent over: to the bedside, then the landing. */
export function stepBack({ place, landing }: OutingView): Offer | undefined {
  return 'back' in place ? place.back : landing;
}

export function chooseMove(view: OutingView, plan: Plan, memory: Memory): Offer {
  const { place } = view;
  if (place.at === 'danger')
    return plan.temper !== 'careful' && place.worth * (1 - place.bluff.risk.fails / 100) > place.hide.keeps
      ? place.bluff
      : place.hide;
  const full = view.sack.count >= view.sack.holds && !(plan.teamwork && view.crew?.raid);
  return (view.candle.left > 0 && !full && (pursue(view, plan, memory) ?? stepBack(view))) || (view.kitchen as Offer);
}
