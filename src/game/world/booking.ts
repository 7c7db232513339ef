// Bringing in a named guest on request, rather than waiting for the dawn that would have.
import { BEDROOMS } from '../../content/content.ts';
import type { World } from '../core/context.ts';
import { welcome } from './bedrooms.ts';
import { dayOf } from './clock.ts';
import { furnish } from './furnish.ts';
import { checkIn, checkOut, type Guest, lodgers } from './guests.ts';
import { touch } from './outbox.ts';

/** Nothing if that person is no guest. */
export function book(world: World, person: string, stay: Pick<Guest, 'room'> & Partial<Guest>): Guest | undefined {
  const { name, face, guest: booking } = world.content.people.get(person) ?? {};
  if (!name || !face || !booking) return undefined;
  const guest = checkIn(world, { person, name, face, archetype: booking.archetype, traits: booking.traits, ...stay });
  furnish(world, [guest], { certainPrize: true });
  return guest;
}

/** An empty bedroom, or else that of a stranger, who leaves early. A room with a thief in it is left alone. */
function makeRoom(world: World): string | undefined {
  const staying = lodgers(world);
  const free = BEDROOMS.find((room) => !staying.some((guest) => guest.room === room));
  if (free) return free;
  const strangers = staying.filter(({ person, visitedBy }) => person === null && visitedBy === null);
  const leaving = strangers.find(({ naps }) => naps === null) ?? strangers[0];
  if (leaving) checkOut(world, leaving);
  return leaving?.room;
}

/** Gives them one of the shared bedrooms, unless they have one `already`. Nothing if there is no room to be had. */
export function lodge(world: World, person: string): { room: string; already: boolean } | undefined {
  const present = lodgers(world).find((guest) => guest.person === person);
  if (present) return { room: present.room, already: true };
  const room = makeRoom(world);
  const leavesOn = dayOf(world.inn.tick) + world.content.balance.rooms.nights[1];
  const guest = room && book(world, person, { room, leavesOn });
  if (!guest) return undefined;
  welcome(world, guest);
  touch(world, 'board');
  return { room, already: false };
}
