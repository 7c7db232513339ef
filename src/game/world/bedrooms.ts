// Who gets which room: the eight that the server shares, and the wings that are kept for one player's marks.

import { BEDROOMS, WINGS } from '../../content/content.ts';
import type { Turn, World } from '../core/context.ts';
import { hasFlag, setFlag } from '../core/flags.ts';
import { holds } from '../core/language.ts';
import { isAbout, note, titleOf } from './cast.ts';
import { dayOf } from './clock.ts';
import { furnish } from './furnish.ts';
import { allGuests, checkIn, checkOut, type Guest, keptFor, lodgers, NO_SUPPER } from './guests.ts';
import { type Identity, imagineGuest, withGuards } from './strangers.ts';
import { announce } from './tidings.ts';

/** The late sleeper and the early one are found first, so that someone is asleep at every hour. */
function napsFor(world: World, others: Guest[]): Guest['naps'] {
  const unclaimed = (['day', 'evening'] as const).find((phase) => !others.some((other) => other.naps === phase));
  return unclaimed ?? world.chance.pick(['day', 'evening', null, null, null] as const);
}

/** A named guest who is free to come. One who was robbed here before comes back wary. */
function namedGuest(world: World, unavailable: Guest[]): (Identity & Partial<Guest>) | undefined {
  const { content, chance } = world;
  const free = [...content.people].filter(
    ([id, person]) =>
      person.guest &&
      !unavailable.some((guest) => guest.person === id) &&
      isAbout(world, id, person) &&
      holds(world, person.when),
  );
  if (free.length === 0) return undefined;
  const [person, { name, face, guest }] = chance.pickFresh(free, ([id]) => hasFlag(world, note(id, 'stayed')));
  const wariness = hasFlag(world, note(person, 'robbed')) ? content.balance.waking.wariness : 0;
  return guest && { person, name, face, archetype: guest.archetype, traits: guest.traits, wariness };
}

export function welcome(world: World, guest: Guest): void {
  if (guest.person === null) return;
  const stayed = note(guest.person, 'stayed');
  announce(world, { type: 'arrived', name: guest.name, title: titleOf(world, guest), again: hasFlag(world, stayed) });
  setFlag(world, stayed);
}

/** Guests whose stay is over leave, unless a thief is in the room, and new parties take the free beds. */
export function turnRoomsOver(world: World): void {
  const { chance, content, inn } = world;
  const { filled, renownPerRoom, nights, partySize, namedChance } = content.balance.rooms;
  const today = dayOf(inn.tick);
  const overnight = lodgers(world);
  for (const guest of overnight.filter(({ visitedBy }) => visitedBy === null)) {
    if ((guest.leavesOn ?? Infinity) <= today) checkOut(world, guest);
    else allGuests.save(world.db, { ...guest, supper: NO_SUPPER });
  }

  const staying = lodgers(world);
  const wanted = Math.min(BEDROOMS.length, filled + Math.floor(inn.renown / renownPerRoom));
  while (staying.length < wanted) {
    const leavesOn = today + chance.within(nights);
    const naps = napsFor(world, staying);
    // The house is never long without a name in it. They keep ordinary hours, so that they can be met.
    const someone = !staying.some((guest) => guest.person !== null) || chance.percent(namedChance);
    const leader = naps !== 'evening' && someone ? namedGuest(world, [...overnight, ...staying]) : undefined;
    const party = Array.from({ length: Math.min(chance.within(partySize), wanted - staying.length) }, (_, i) => {
      const room = chance.pickFresh(BEDROOMS, (number) => staying.some((other) => other.room === number));
      const who = withGuards(world, (i === 0 && leader) || imagineGuest(world, staying), inn.suspicion);
      const guest = checkIn(world, { ...who, room, leavesOn, naps });
      staying.push(guest);
      welcome(world, guest);
      return guest;
    });
    furnish(world, party, { certainPrize: false });
  }
}

export function marksOf(turn: Turn): Guest[] {
  return keptFor(turn, turn.player.employer ?? turn.player.id).filter((guest) => WINGS.includes(guest.room));
}

/** The player's marks, who arrive now if there are none. */
export function ensureMarks(turn: Turn): Guest[] {
  const party = marksOf(turn);
  if (party.length > 0) return party;
  for (const room of WINGS) {
    const who = withGuards(turn, imagineGuest(turn, party), turn.player.suspicion);
    party.push(checkIn(turn, { ...who, room, markOf: turn.player.id }));
  }
  furnish(turn, party, { certainPrize: true });
  return party;
}
