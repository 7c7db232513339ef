// How an outing begins, for one thief or for a crew.
import { UPSTAIRS } from '../../content/content.ts';
import { ROLES } from '../../content/schema/raids.ts';
import { addContainer } from '../core/containers.ts';
import type { Turn } from '../core/context.ts';
import { begin } from '../core/stack.ts';
import { closeTurn, retune } from '../core/turn.ts';
import { openHand, partyOf } from '../hands/party.ts';
import { bare, chartFor } from '../house/cells.ts';
import { type Crew, formCrew, freeRole, newSeat, type Seat, STORES, saveCrew, seatOf, targetOf } from '../raid/crew.ts';
import { modifiersFor, prepareTarget } from '../raid/target.ts';
import { phaseOf } from '../world/clock.ts';
import type { Guest } from '../world/guests.ts';
import { enter } from './doors.ts';
import { allOutings } from './noise.ts';
import { Prowl, type Thief } from './prowl.ts';

/** Getting upstairs and through the first door, which nobody is yet listening for. */
const FIRST_DOOR = 3;

/** Puts each of them at the entrance with a whole candle. The caller closes the turns. */
export function launch(turns: Turn[], { crew, practice = false }: { crew?: Crew; practice?: boolean }): Thief[] {
  const [world] = turns as [Turn];
  const target = targetOf(world, crew);
  const chart = chartFor(world, target?.map ?? UPSTAIRS);
  // A target is far enough off that it is always night on getting there.
  const phase = target ? 'night' : phaseOf(world.inn.tick);
  const outing = allOutings.add(world.db, { phase, noise: 0, dogStirred: false, crewId: crew?.id ?? null });
  if (crew) {
    for (const role of STORES) addContainer(world, { crewId: crew.id, role });
    for (const seat of crew.seats) Object.assign(seat, { at: bare(chart.entrance), movedAt: world.now });
    Object.assign(crew, { stage: 'out', since: world.now, common: { ...crew.common, outingId: outing.id } });
    if (target) prepareTarget(world, crew, target);
    saveCrew(world, crew);
  }
  return turns.map((turn) => {
    const porter = crew && seatOf(crew, turn.player.id)?.role === 'porter';
    const modifiers = [
      ...(crew ? modifiersFor(turn, crew) : []),
      ...(porter ? [{ 'sack.holds': turn.content.balance.roles.porterHolds }] : []),
    ];
    const footing = { map: chart.id, at: bare(chart.entrance), prints: [] };
    const thief: Thief = {
      outingId: outing.id,
      beats: 0,
      focus: 'room',
      robbed: [],
      repaid: [],
      practice,
      modifiers,
      ...footing,
    };
    begin(turn, { kind: 'outing', state: thief });
    retune(turn);
    thief.beats = turn.content.balance.candles.beats;
    turn.player.playedAt = turn.now;
    return thief;
  });
}

function crewOfHands(turn: Turn): Crew | undefined {
  const { id: employer } = turn.player;
  const seats: Seat[] = [];
  for (const id of partyOf(turn)) {
    const role = freeRole(seats, [turn.content.hands.get(id)?.role ?? 'porter', ...ROLES]);
    seats.push(newSeat(turn, openHand(turn, employer, id).player.id, role, { id, employer }));
  }
  return seats.length > 0
    ? formCrew(turn, null, [newSeat(turn, employer, freeRole(seats, ROLES.toReversed())), ...seats])
    : undefined;
}

/** Begins an outing upstairs, already inside its first room. Hired hands follow from the landing. */
export function setOut(turn: Turn, guest: Guest, { practice }: { practice: boolean }): void {
  const crew = practice ? undefined : crewOfHands(turn);
  const hands = crew?.seats.flatMap(({ hand }) => (hand ? [openHand(turn, hand.employer, hand.id)] : [])) ?? [];
  for (const hand of hands) hand.stack.length = 0;
  const [thief] = launch([turn, ...hands], { crew, practice }) as [Thief];
  for (const hand of hands) closeTurn(hand);
  thief.beats = Math.max(thief.beats - FIRST_DOOR, 0);
  const prowl = new Prowl(turn, thief);
  enter(prowl, guest);
  prowl.save();
}
