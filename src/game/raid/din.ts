// What one thief's move means for the rest of their crew: shared noise, the guard's steps, and the log.

import { eq } from 'drizzle-orm';
import { distance } from '../../content/chart.ts';
import { param, rowsWhere } from '../../store/queries.ts';
import { guests } from '../../store/schema/theft.ts';
import { type GameEvent, tell } from '../core/context.ts';
import { bedOf } from '../house/cells.ts';
import type { Prowl } from '../theft/prowl.ts';
import { allGuests } from '../world/guests.ts';
import { type Crew, log, type Seat, stillIn } from './crew.ts';

declare module '../core/context.ts' {
  interface Events {
    /** Someone in a crew has spent beats, or left it, so those whom nobody is playing may have moves to make. */
    'crew-moved': { crewId: number; beats: number };
    clatter: { noise: number };
  }
}

type Crewed = Prowl & { crew: Crew; seat: Seat };

/** Loud enough, or rich enough, for the whole crew to hear of it. */
const [LOUD, RICH] = [3, 15];
const NEWSWORTHY = new Set<GameEvent['type']>([
  ...(['clatter', 'woke', 'dog-stirred', 'unlocked'] as const),
  ...(['watching', 'soothed', 'roped', 'heaved', 'struck-deserter', 'hand-says'] as const),
]);

const selectDisturbed = rowsWhere(guests, eq(guests.disturbedBy, param('id')));

/** Noise carries through walls, but never far enough to wake anyone by itself. */
function carry({ turn, thief, outing, chart, guest }: Crewed, din: number): void {
  for (const neighbour of selectDisturbed(turn.db, outing)) {
    if (
      neighbour.id === guest?.id ||
      distance(bedOf(chart, neighbour.room), thief.at) > turn.content.balance.walking.walls
    )
      continue;
    neighbour.bed.sleep = Math.max(neighbour.bed.sleep - Math.ceil(din / 2), 1);
    allGuests.save(turn.db, neighbour);
  }
}

/** Returns how much of the noise goes on the shared meter. */
export function shareMove(prowl: Crewed, beats: number, din: number): number {
  const { turn, crew, seat } = prowl;
  const { noise, crew: rules } = turn.content.balance;
  const share = Math.ceil((noise.watchman * rules.sharePercent) / 100 / crew.seats.length);
  const shared = Math.min(din, Math.max(share - (seat.noise - seat.excess), 0));
  Object.assign(seat, { noise: seat.noise + din, excess: seat.excess + din - shared, worked: true });
  crew.common.steps += beats / stillIn(crew).length;
  if (shared > 0) carry(prowl, shared);
  if (din >= LOUD) tell(turn, { type: 'clatter', noise: din });
  tell(turn, { type: 'crew-moved', crewId: crew.id, beats });
  return shared;
}

export function logMove({ turn, crew, seat }: Crewed): void {
  for (const event of turn.news) {
    const notable =
      event.type === 'took' ? event.prize || event.pouched || event.item.value >= RICH : NEWSWORTHY.has(event.type);
    if (notable) log(crew, seat.id, event);
  }
}
