// A container in a bedroom, as a pile: what can be seen of it, opening it, and laying things in it.
import { UNDER_BED } from '../../content/content.ts';
import type { MoveCost } from '../../content/schema/balance.ts';
import type { ContainerKind } from '../../content/schema/things.ts';
import { allThings, type Container, contentsOf, type Thing, updateContainer, updateThing } from '../core/containers.ts';
import { type Turn, tell, type World } from '../core/context.ts';
import { itemOf } from '../core/items.ts';
import type { Offer } from '../core/offers.ts';
import { type Disc, mostRoom, type Point, RADII, type Surveyed, survey } from './geometry.ts';
import { plus } from './odds.ts';
import type { Move, Visit } from './prowl.ts';

export type Lying = Thing & Disc;

export function holderOf(world: World, container: Container): Thing | undefined {
  return container.thingId === null ? undefined : allThings.get(world.db, container.thingId);
}

export function kindOf(world: World, container: Container): ContainerKind {
  const { containers } = world.content;
  const holder = holderOf(world, container);
  const id = holder && itemOf(world, holder).container;
  return (containers.get(id ?? UNDER_BED) ?? containers.get(UNDER_BED)) as ContainerKind;
}

export function surveyPile(world: World, container: Container): Surveyed<Lying>[] {
  return survey(contentsOf(world, container).map((thing) => ({ ...thing, radius: RADII[itemOf(world, thing).size] })));
}

/** Only what can be seen is avoided, so the place that is chosen betrays nothing hidden. */
export function roomFor(world: World, container: Container, thing: Thing): Point {
  const seen = surveyPile(world, container).flatMap(({ disc, sight }) => (sight === 'hidden' ? [] : [disc]));
  const others = seen.filter((disc) => disc.id !== thing.id);
  return mostRoom(
    RADII[itemOf(world, thing).size],
    others,
    seen.find((disc) => disc.id === thing.id),
  );
}

/** Numbers whatever has come into sight, from left to right, and returns what was not known before. */
export function discover(turn: Turn, container: Container): { names: string[]; glimpses: number } {
  const found = { names: [] as string[], glimpses: 0 };
  for (const { disc, sight } of surveyPile(turn, container).toSorted((a, b) => a.disc.x - b.disc.x)) {
    const known = disc.known || sight === 'clear';
    if (sight === 'hidden' || (disc.tag > 0 && known === disc.known)) continue;
    if (known && !disc.known) found.names.push(itemOf(turn, disc).name);
    else if (!known) found.glimpses += 1;
    updateThing(turn, disc, { known, tag: disc.tag || ++container.tags });
  }
  updateContainer(turn, container, { open: true });
  return found;
}

/** Opening a container takes an effort. Looking into one that is open is free. */
export function offerOpening(
  visit: Visit,
  id: string,
  container: Container,
  more?: Partial<MoveCost>,
  unlock?: () => void,
): Move | Offer | undefined {
  const { turn, thief } = visit;
  const lookIn = (): void => {
    thief.focus = { pile: container.id };
    discover(turn, container);
  };
  if (container.open) return visit.free(id, lookIn);
  const kind = kindOf(turn, container);
  return visit.attempt(id, plus({ ...kind.cost, beats: more?.beats ?? 1 }, more ?? {}), () => {
    unlock?.();
    tell(turn, { type: 'opened', opens: turn.chance.pick(kind.opens) });
    lookIn();
  });
}
