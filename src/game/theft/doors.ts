// The bedroom doors as a thief finds them, and going through one.
import type { Face } from '../../content/schema/people.ts';
import { type Phase, type Turn, tell } from '../core/context.ts';
import type { Offer } from '../core/offers.ts';
import { marksOf } from '../world/bedrooms.ts';
import { titleOf } from '../world/cast.ts';
import { allGuests, archetypeOf, type Guest, isAsleep, lodgers, traitsOf } from '../world/guests.ts';
import { BEDROOMS } from '../world/rooms.ts';
import type { Move, Prowl } from './prowl.ts';
import { beFound } from './sleep.ts';

export interface Door {
  room: string;
  wing: boolean;
  /** `taken`: another thief is inside. */
  state: 'empty' | 'awake' | 'taken' | 'asleep';
  guest?: { name: string; title: string; face: Face; hint: string; wary: boolean };
  enter?: Move | Offer;
}

export function viewDoors(turn: Turn, phase: Phase, offerEntry: (guest: Guest) => Door['enter']): Door[] {
  const door = (guest: Guest): Door => {
    const { room, name, face } = guest;
    const [title, hints] = [titleOf(turn, guest), archetypeOf(turn, guest).door];
    const state = guest.visitedBy !== null ? 'taken' : isAsleep(guest, phase) ? 'asleep' : 'awake';
    const about = { name, title, face, hint: hints[guest.id % hints.length] as string, wary: guest.wariness > 0 };
    return {
      room,
      wing: guest.markOf !== null,
      state,
      guest: about,
      enter: state === 'asleep' ? offerEntry(guest) : undefined,
    };
  };
  const shared = new Map(lodgers(turn).map((guest) => [guest.room, door(guest)]));
  return [
    ...marksOf(turn).map(door),
    ...BEDROOMS.map((room): Door => shared.get(room) ?? { room, wing: false, state: 'empty' }),
  ];
}

/** The id names the guest, so a door that was pressed for one never opens on their successor. */
export function entryId(guest: Guest): string {
  return `enter-${guest.id}`;
}

export function enter(prowl: Prowl, guest: Guest): void {
  const { turn, thief, outing } = prowl;
  beFound(turn, guest, outing);
  guest.visitedBy = outing.id;
  prowl.guest = guest;
  Object.assign(thief, { guestId: guest.id, focus: 'room' });
  if (!thief.entered.includes(guest.id)) thief.entered.push(guest.id);
  tell(turn, { type: 'entered', tells: traitsOf(turn, guest).map((trait) => trait.tell), wary: guest.wariness > 0 });
}

export function stepOut(prowl: Prowl): void {
  if (prowl.guest) allGuests.save(prowl.turn.db, { ...prowl.guest, visitedBy: null });
  prowl.guest = undefined;
  Object.assign(prowl.thief, { guestId: undefined, focus: 'room' });
}
