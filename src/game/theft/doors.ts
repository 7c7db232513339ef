// The bedroom doors as a thief finds them, and going through one.

import { BEDROOMS } from '../../content/content.ts';
import type { Face } from '../../content/schema/people.ts';
import { type Phase, type Turn, tell } from '../core/context.ts';
import type { Offer } from '../core/offers.ts';
import { bedOf } from '../house/cells.ts';
import type { Going } from '../house/floor.ts';
import { marksOf } from '../world/bedrooms.ts';
import { titleOf } from '../world/cast.ts';
import { allGuests, archetypeOf, type Guest, isAsleep, lodgers, traitsOf } from '../world/guests.ts';
import type { Move, Prowl } from './prowl.ts';
import { beFound } from './sleep.ts';

export interface Door {
  room: string;
  wing: boolean;
  /** `taken`: a thief who is not of this crew is inside. */
  state: 'empty' | 'awake' | 'taken' | 'asleep';
  guest?: { name: string; title: string; face: Face; hint: string; wary: boolean };
  /** Somebody on this outing has been in already. */
  visited?: boolean;
  enter?: (Move & Going) | Offer;
  quietly?: Move & Going;
}

/** Before the candle is lit, there is no outing to have an id. */
type Occasion = { phase: Phase; id?: number };
/** The id of a move should name the guest, so that a door which was pressed for one never opens on their successor. */
type EntryOfferer = (guest: Guest) => Pick<Door, 'enter' | 'quietly'>;

export function viewDoor(turn: Turn, { phase, id }: Occasion, guest: Guest, offerEntry: EntryOfferer): Door {
  const { room, name, face, visitedBy } = guest;
  const [title, hints] = [titleOf(turn, guest), archetypeOf(turn, guest).door];
  const state = visitedBy !== null && visitedBy !== id ? 'taken' : isAsleep(guest, phase) ? 'asleep' : 'awake';
  return {
    room,
    wing: guest.markOf !== null,
    state,
    guest: { name, title, face, hint: hints[guest.id % hints.length] as string, wary: guest.wariness > 0 },
    visited: guest.disturbedBy === id,
    ...(state === 'asleep' && offerEntry(guest)),
  };
}

/** The inn's own: the player's marks, and then the shared rooms. */
export function viewDoors(turn: Turn, occasion: Occasion, offerEntry: EntryOfferer): Door[] {
  const door = (guest: Guest): Door => viewDoor(turn, occasion, guest, offerEntry);
  const shared = new Map(lodgers(turn).map((guest) => [guest.room, door(guest)]));
  return [
    ...marksOf(turn).map(door),
    ...BEDROOMS.map((room): Door => shared.get(room) ?? { room, wing: false, state: 'empty' }),
  ];
}

export function enter(prowl: Prowl, { id }: Guest): void {
  const { turn, thief, outing, chart } = prowl;
  // The noise of getting here may have reached them since the door was looked at.
  const guest = allGuests.get(turn.db, id);
  beFound(turn, guest, outing);
  guest.visitedBy = outing.id;
  prowl.guest = guest;
  Object.assign(thief, { guestId: guest.id, focus: 'room', at: bedOf(chart, guest.room) });
  tell(turn, { type: 'entered', tells: traitsOf(turn, guest).map((trait) => trait.tell), wary: guest.wariness > 0 });
}

/** The room stays the crew's while any of them is in it. */
export function stepOut(prowl: Prowl): void {
  const { turn, thief, guest, crew, seat } = prowl;
  const occupied = crew?.seats.some((other) => other !== seat && other.guestId === guest?.id);
  if (guest) allGuests.save(turn.db, { ...guest, visitedBy: occupied ? guest.visitedBy : null });
  prowl.guest = undefined;
  Object.assign(thief, { guestId: undefined, focus: 'room' });
}
