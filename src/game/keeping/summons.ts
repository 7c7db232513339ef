// Making happen now what would otherwise wait for its conditions and the dice.
import { BEDROOMS } from '../../content/content.ts';
import type { World } from '../core/context.ts';
import { setFlag } from '../core/flags.ts';
import { isPresent, note, spawn, titleOf } from '../world/cast.ts';
import { dayOf } from '../world/clock.ts';
import { startEvent } from '../world/events.ts';
import { furnish } from '../world/furnish.ts';
import { checkIn, checkOut, lodgers } from '../world/guests.ts';
import { touch } from '../world/outbox.ts';
import type { Identity } from '../world/strangers.ts';
import { announce } from '../world/tidings.ts';
import { type Choice, Objection } from './objection.ts';

export interface Summons extends Choice {
  sort: 'guest' | 'person' | 'event';
  /** Returns the room, for a guest. */
  serve(): string | undefined;
}

/** In a full house, a guest of no name makes way, unless a thief is in their room. */
function freeRoom(world: World): string {
  const guests = lodgers(world);
  const vacant = BEDROOMS.find((room) => !guests.some((guest) => guest.room === room));
  if (vacant) return vacant;
  const leaving = guests.find(({ person, visitedBy }) => person === null && visitedBy === null);
  if (!leaving) throw new Objection({ type: 'house-full' });
  checkOut(world, leaving);
  return leaving.room;
}

function lodge(world: World, person: string, who: Identity): string {
  const room = freeRoom(world);
  const leavesOn = dayOf(world.inn.tick) + world.chance.within(world.content.balance.rooms.nights);
  const guest = checkIn(world, { ...who, person, room, leavesOn });
  furnish(world, [guest], { certainPrize: true });
  announce(world, { type: 'arrived', name: guest.name, title: titleOf(world, guest), again: false });
  setFlag(world, note(person, 'stayed'));
  return room;
}

function people(world: World): Summons[] {
  return [...world.content.people].map(([id, { name, face, guest }]) => ({
    ...{ id, name },
    sort: guest ? 'guest' : 'person',
    serve() {
      if (isPresent(world, id)) throw new Objection({ type: 'already', name });
      const room = guest && lodge(world, id, { name, face, archetype: guest.archetype, traits: guest.traits });
      spawn(world, id);
      touch(world, 'board');
      return room;
    },
  }));
}

/** An id that a person also has is told apart by a prefix. */
function events(world: World): Summons[] {
  const { inn, content } = world;
  return [...content.events].map(([id, event]) => ({
    ...{ id: content.people.has(id) ? `event:${id}` : id, name: event.name },
    sort: 'event',
    serve() {
      if (inn.event === id) throw new Objection({ type: 'already', name: event.name });
      startEvent(world, id, event);
      touch(world, 'board');
      return undefined;
    },
  }));
}

export function summonsIn(world: World): Summons[] {
  return [...people(world), ...events(world)];
}
