// The people with names of their own: whether they are about, and how anyone looks as a speaker.
import type { Person } from '../../content/schema/people.ts';
import type { Speaker, World } from '../core/context.ts';
import { clearFlag, hasFlag, setFlag } from '../core/flags.ts';
import { archetypeOf, checkOut, type Guest, lodgers } from './guests.ts';

/** The game's own notes on a person are world flags with a dot in them, which no content can name. */
export function note(personId: string, what: 'spawned' | 'removed' | 'stayed' | 'robbed'): string {
  return `world:${personId}.${what}`;
}

/** For a guest, this is whether they may arrive. */
export function isAbout(world: World, id: string, person: Person): boolean {
  return person.absent ? hasFlag(world, note(id, 'spawned')) : !hasFlag(world, note(id, 'removed'));
}

export function isPresent(world: World, id: string): boolean {
  const person = world.content.people.get(id);
  if (person?.guest) return lodgers(world).some((guest) => guest.person === id);
  return person ? isAbout(world, id, person) : world.content.objects.has(id);
}

export function spawn(world: World, id: string): void {
  setFlag(world, note(id, 'spawned'));
  clearFlag(world, note(id, 'removed'));
}

/** A guest with a thief in their room stays until their time is up. */
export function remove(world: World, id: string): void {
  setFlag(world, note(id, 'removed'));
  clearFlag(world, note(id, 'spawned'));
  for (const guest of lodgers(world)) if (guest.person === id && guest.visitedBy === null) checkOut(world, guest);
}

export function personOf(world: World, guest: Guest): Person | undefined {
  return world.content.people.get(guest.person ?? '');
}

/** No id in content has a dot in it. */
export function keyOf(guest: Guest): string {
  return guest.person ?? `guest.${guest.id}`;
}

export function titleOf(world: World, guest: Guest): string {
  return personOf(world, guest)?.title ?? archetypeOf(world, guest).title;
}

export function speakerOf(world: World, guest: Guest): Speaker {
  const { id, room, name, face } = guest;
  const title = titleOf(world, guest);
  return { key: keyOf(guest), name, title, portrait: { face }, area: 'common-room', guest: { id, room } };
}
