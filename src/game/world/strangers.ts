// Making up a guest from an archetype.
import type { Archetype, Face } from '../../content/schema/people.ts';
import type { World } from '../core/context.ts';
import { holds } from '../core/language.ts';
import type { Guest } from './guests.ts';

export type Identity = Pick<Guest, 'archetype' | 'name' | 'face' | 'traits'>;

function drawTraits({ chance, content }: World, archetype: Archetype): string[] {
  const drawn = Object.entries(archetype.traits).flatMap(([id, odds]) => (chance.percent(odds) ? [id] : []));
  const groups = Map.groupBy(drawn, (id) => content.traits.get(id)?.group ?? id);
  return [...groups.values()].map((rivals) => chance.pick(rivals));
}

/** Someone new, who shares neither a trade nor a name with their neighbours if that can be helped. */
export function imagineGuest(world: World, neighbours: Guest[]): Identity {
  const { chance, content } = world;
  const { looks } = content;
  const coming = [...content.archetypes].filter(([, { when }]) => holds(world, when));
  const named = (part: string): boolean => neighbours.some((other) => other.name.includes(part));
  const [id, archetype] = chance.pickFresh(coming.length > 0 ? coming : [...content.archetypes], ([id]) =>
    neighbours.some((n) => n.archetype === id),
  );
  const kind = chance.pick(looks.kinds);
  const face: Face = {
    head: chance.pickFresh(kind.heads, (head) => neighbours.some((other) => other.face.head === head)),
    beard: kind.beards.length > 0 && chance.percent(70) ? chance.pick(kind.beards) : undefined,
    skin: chance.pick(looks.skins),
    hair: chance.pick(looks.hair),
    clothes: chance.pick(looks.clothes),
  };
  const name = `${chance.pickFresh(kind.names, named)} ${chance.pickFresh(looks.surnames, named)}`;
  return { archetype: id, name, face, traits: drawTraits(world, archetype) };
}

/** Guests who have heard talk of thieves bring locks, and then dogs. */
export function withGuards<T extends Identity>({ content }: World, who: T, suspicion: number): T {
  const guards = content.balance.suspicion.guards.flatMap(({ from, trait }) => (suspicion >= from ? [trait] : []));
  return { ...who, traits: [...new Set([...who.traits, ...guards])] };
}
