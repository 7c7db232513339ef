// Guests: who they are, where they lodge, and how they come and go.
import { and, asc, eq, isNull } from 'drizzle-orm';
import type { STAFF } from '../../content/content.ts';
import type { Archetype, Person, Trait } from '../../content/schema/people.ts';
import { param, records, rowsWhere } from '../../store/queries.ts';
import { type Bed, guests, type Supper } from '../../store/schema/theft.ts';
import { containers } from '../../store/schema/things.ts';
import { addContainer, type Container, type Role } from '../core/containers.ts';
import type { Phase, World } from '../core/context.ts';
import { empty } from '../core/ledger.ts';
import type { Identity } from './strangers.ts';
import { drawTopics } from './topics.ts';

export type Guest = typeof guests.$inferSelect;

const SPOTS = ['floor', 'under-bed', 'neck', 'finger', 'fist', 'pillow'] as const satisfies Role[];
/** The places in a bedroom. The luggage stands on the floor. */
export type Spots = Record<(typeof SPOTS)[number], Container>;

export const allGuests = records(guests);
const selectShared = rowsWhere(guests, and(isNull(guests.markOf), isNull(guests.crewId)), asc(guests.room));
const selectKept = rowsWhere(guests, eq(guests.markOf, param('playerId')), asc(guests.id));
const selectTargeted = rowsWhere(guests, eq(guests.crewId, param('crewId')), asc(guests.id));
const selectSpots = rowsWhere(containers, eq(containers.guestId, param('id')));

/** The guests in the eight bedrooms. */
export function lodgers(world: World): Guest[] {
  return selectShared(world.db);
}

export function keptFor(world: World, playerId: string): Guest[] {
  return selectKept(world.db, { playerId });
}

/** Those who sleep at a raid's target. */
export function guestsOf(world: World, crewId: number): Guest[] {
  return selectTargeted(world.db, { crewId });
}

export function spotsOf(world: World, guest: Guest): Spots {
  return Object.fromEntries(selectSpots(world.db, { id: guest.id }).map((spot) => [spot.role, spot])) as Spots;
}

/** A guest whose archetype has left the content plays on as the first one that remains. */
export function archetypeOf({ content: { archetypes } }: World, guest: Pick<Guest, 'archetype'>): Archetype {
  return archetypes.get(guest.archetype) ?? (archetypes.values().next().value as Archetype);
}

export function traitsOf(world: World, guest: Guest): Trait[] {
  return guest.traits.flatMap((id) => world.content.traits.get(id) ?? []);
}

export function traitSum(world: World, guest: Guest, key: 'sleep' | 'noise' | `opening${'Noise' | 'Beats'}`): number {
  return traitsOf(world, guest).reduce((sum, trait) => sum + trait[key], 0);
}

/** Marks and a raid's sleepers keep to their beds at any hour. */
export function isAsleep(guest: Guest, phase: Phase): boolean {
  return guest.markOf !== null || guest.crewId !== null || phase === 'night' || guest.naps === phase;
}

/** Drunk on what they have been served, as anyone can see. */
export function isTipsy(world: World, guest: Guest): boolean {
  return guest.supper.ale >= world.content.balance.serving.drunkAt;
}

export function isDrunk(world: World, guest: Guest): boolean {
  return isTipsy(world, guest) || traitsOf(world, guest).some((trait) => trait.halvesOdds);
}

export const NO_SUPPER: Supper = { ale: 0, stew: 0, wood: 0, sleep: 0 };

type Booking = Identity & Pick<Guest, 'room'> & Partial<Guest>;

/** Puts a guest to bed in a room that has nothing in it yet. */
export function checkIn(world: World, booking: Booking): Guest {
  const { chance, content } = world;
  const length = chance.within(content.balance.ring.twists);
  const twists = Array.from({ length }, () => chance.pick(['left', 'right'] as const));
  const bed: Bed = {
    sleep: 0,
    soothed: 0,
    deep: true,
    left: 0,
    rolled: false,
    blanket: 0,
    ring: { twists, made: 0 },
  };
  const topics = drawTopics(world, archetypeOf(world, booking), content.people.get(booking.person ?? '')?.guest?.fond);
  const blank = { person: null, prizeId: null, markOf: null, leavesOn: null, naps: null, wariness: 0, visitedBy: null };
  const guest = allGuests.add(world.db, {
    ...blank,
    crewId: null,
    disturbedBy: 0,
    bed,
    topics,
    supper: { ...NO_SUPPER },
    ...booking,
  });
  for (const role of SPOTS) addContainer(world, { guestId: guest.id, role });
  return guest;
}

export function checkOut(world: World, guest: Guest): void {
  for (const spot of Object.values(spotsOf(world, guest))) empty(world, spot, 'departure');
  allGuests.remove(world.db, guest.id);
}

export function staff(world: World, id: (typeof STAFF)[number]): Person {
  return world.content.people.get(id) as Person;
}
