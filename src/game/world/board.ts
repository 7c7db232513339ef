import { BEDROOMS } from '../../content/content.ts';
import type { World } from '../core/context.ts';
import { type DebtView, viewDebt } from '../goals/debt.ts';
import { titleOf } from './cast.ts';
import { type ClockView, viewClock } from './clock.ts';
import { type EventView, viewEvent } from './events.ts';
import { isAsleep, lodgers } from './guests.ts';
import { seat } from './seating.ts';

/** The inn as it looks from the road. */
export interface InnView {
  clock: ClockView;
  event?: EventView;
  debt: DebtView;
  rooms: { room: string; guest?: { name: string; title: string; asleep: boolean; named: boolean } }[];
}

/** What anyone in the channel may know. */
export interface BoardView extends InnView {
  dormant: boolean;
  suspicion: number;
  mutterings: { name: string; text: string }[];
}

export function viewInn(world: World): InnView {
  const clock = viewClock(world.inn);
  const guests = lodgers(world);
  const rooms = BEDROOMS.map((room) => {
    const guest = guests.find((lodger) => lodger.room === room);
    if (!guest) return { room };
    const [title, asleep] = [titleOf(world, guest), isAsleep(guest, clock.phase)];
    return { room, guest: { name: guest.name, title, asleep, named: guest.person !== null } };
  });
  return { clock, event: viewEvent(world), debt: viewDebt(world), rooms };
}

export function viewBoard(world: World): BoardView {
  const { dormant, suspicion } = world.inn;
  const mutterings = seat(world, lodgers(world), world.now).flatMap(({ guest, mutter }) =>
    mutter ? [{ name: guest.name, text: mutter }] : [],
  );
  return { ...viewInn(world), dormant, suspicion, mutterings: mutterings.slice(0, 2) };
}
