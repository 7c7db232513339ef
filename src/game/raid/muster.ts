// Getting a raid together: taking a seat, giving it up, and setting out.
import { ROLES, type Target } from '../../content/schema/raids.ts';
import type { Turn } from '../core/context.ts';
import { holds } from '../core/language.ts';
import { Refusal } from '../core/offers.ts';
import { begin, isBusy } from '../core/stack.ts';
import { closeTurn, openTurn } from '../core/turn.ts';
import { launch } from '../theft/setting-out.ts';
import { addCandles, candlesOf } from '../world/candles.ts';
import { type Crew, changeCrew, formCrew, freeRole, MOST_RAIDERS, newSeat, saveCrew, targetOf } from './crew.ts';

declare module '../core/offers.ts' {
  interface Reasons extends Record<'no-candle' | 'no-target' | 'target-gone' | 'crew-full', true> {}
}

export function targetsFor(turn: Turn): [string, Target][] {
  return [...turn.content.targets].filter(([, target]) => holds(turn, target.when));
}

/** A person may take a hired hand's seat. */
export function sitDown(turn: Turn, crew: Crew): void {
  if (isBusy(turn)) throw new Refusal('busy');
  if (candlesOf(turn).count === 0) throw new Refusal('no-candle');
  const bumped = crew.seats.length < MOST_RAIDERS ? undefined : crew.seats.findLast((seat) => seat.hand);
  crew.seats = crew.seats.filter((seat) => seat !== bumped);
  if (crew.seats.length >= MOST_RAIDERS) throw new Refusal('crew-full');
  crew.seats.push(newSeat(turn, turn.player.id, freeRole(crew.seats, ROLES)));
  saveCrew(turn, crew);
  turn.stack.length = 0;
  begin(turn, { kind: 'lobby', state: { crewId: crew.id } });
}

export function gatherCrew(turn: Turn): Crew {
  const targets = targetsFor(turn);
  if (targets.length === 0) throw new Refusal('no-target');
  const crew = formCrew(turn, turn.chance.pick(targets)[0], []);
  sitDown(turn, crew);
  return crew;
}

/** Their hired hands go with them, and the next person leads. */
export function standUp(turn: Turn, crewId: number): void {
  changeCrew(turn, crewId, (crew) => {
    const staying = crew.seats.filter((seat) => (seat.hand?.employer ?? seat.id) !== turn.player.id);
    crew.seats = staying.toSorted((a, b) => Number(!!a.hand) - Number(!!b.hand));
    if (staying.length === 0) Object.assign(crew, { stage: 'over', since: turn.now });
  });
}

export function start(turn: Turn, crew: Crew): void {
  if (!targetOf(turn, crew)) throw new Refusal('target-gone');
  crew.seats = crew.seats.filter(({ hand }) => !hand || turn.content.hands.has(hand.id));
  const turns = crew.seats.map((seat) =>
    seat.id === turn.player.id ? turn : openTurn(turn, seat.id, seat.hand?.employer),
  );
  for (const each of turns) {
    each.stack.length = 0;
    if (each.player.employer === null && candlesOf(each).count > 0) addCandles(each, -1);
  }
  launch(turns, { crew });
  for (const each of turns) if (each !== turn) closeTurn(each);
}
