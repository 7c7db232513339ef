// Who gets which room: the eight that the server shares, and the wings that are kept for one player's marks.
import type { Turn, World } from '../core/context.ts';
import { dayOf } from './clock.ts';
import { furnish } from './furnish.ts';
import { checkIn, checkOut, type Guest, imagineGuest, keptFor, lodgers } from './guests.ts';

export const BEDROOMS = ['1', '2', '3', '4', '5', '6', '7', '8'];
export const WINGS = ['east', 'west', 'garret'];

/** The late sleeper and the early one are found first, so that someone is asleep at every hour. */
function napsFor(world: World, others: Guest[]): Guest['naps'] {
  const unclaimed = (['day', 'evening'] as const).find((phase) => !others.some((other) => other.naps === phase));
  return unclaimed ?? world.chance.pick(['day', 'evening', null, null, null] as const);
}

/** Guests whose stay is over leave, unless a thief is in the room, and new parties take the free beds. */
export function turnRoomsOver(world: World): void {
  const { chance, content, inn } = world;
  const { filled, renownPerRoom, nights, partySize } = content.balance.rooms;
  const today = dayOf(inn.tick);
  for (const guest of lodgers(world)) {
    if ((guest.leavesOn ?? Infinity) <= today && guest.visitedBy === null) checkOut(world, guest);
  }

  const staying = lodgers(world);
  const wanted = Math.min(BEDROOMS.length, filled + Math.floor(inn.renown / renownPerRoom));
  while (staying.length < wanted) {
    const leavesOn = today + chance.within(nights);
    const naps = napsFor(world, staying);
    const party = Array.from({ length: Math.min(chance.within(partySize), wanted - staying.length) }, () => {
      const room = chance.pickFresh(BEDROOMS, (number) => staying.some((other) => other.room === number));
      const guest = checkIn(world, { ...imagineGuest(world, staying), room, leavesOn, naps });
      staying.push(guest);
      return guest;
    });
    furnish(world, party, { certainPrize: false });
  }
}

export function marksOf(turn: Turn): Guest[] {
  return keptFor(turn, turn.player.id).filter((guest) => WINGS.includes(guest.room));
}

/** The player's marks, who arrive now if there are none. */
export function ensureMarks(turn: Turn): Guest[] {
  const party = marksOf(turn);
  if (party.length > 0) return party;
  for (const room of WINGS) party.push(checkIn(turn, { ...imagineGuest(turn, party), room, markOf: turn.player.id }));
  furnish(turn, party, { certainPrize: true });
  return party;
}
