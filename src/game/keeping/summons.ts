import type { World } from '../core/context.ts';
import { lodge } from '../world/booking.ts';
import { isPresent, spawn } from '../world/cast.ts';
import { startEvent } from '../world/events.ts';
import { touch } from '../world/outbox.ts';
import { type Choice, Objection } from './objection.ts';

export interface Summons extends Choice {
  sort: 'guest' | 'person' | 'event';
  /** Returns the room, for a guest. */
  serve(): string | undefined;
}

function people(world: World): Summons[] {
  return [...world.content.people].map(([id, { name, guest }]) => ({
    id,
    name,
    sort: guest ? 'guest' : 'person',
    serve() {
      if (isPresent(world, id)) throw new Objection({ type: 'already', name });
      const room = guest && lodge(world, id)?.room;
      if (guest && !room) throw new Objection({ type: 'house-full' });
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
    id: content.people.has(id) ? `event:${id}` : id,
    name: event.name,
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
