import type { World } from '../core/context.ts';
import { BEDROOMS } from './bedrooms.ts';
import { type ClockView, viewClock } from './clock.ts';
import { archetypeOf, isAsleep, lodgers } from './guests.ts';

/** What anyone in the channel may know. */
export interface BoardView {
  clock: ClockView;
  dormant: boolean;
  rooms: { room: string; guest?: { name: string; title: string; asleep: boolean } }[];
}

export function viewBoard(world: World): BoardView {
  const clock = viewClock(world.inn);
  const guests = lodgers(world);
  const rooms = BEDROOMS.map((room) => {
    const guest = guests.find((lodger) => lodger.room === room);
    return {
      room,
      guest: guest && {
        name: guest.name,
        title: archetypeOf(world, guest).title,
        asleep: isAsleep(guest, clock.phase),
      },
    };
  });
  return { clock, dormant: world.inn.dormant, rooms };
}
