// The one container model: a bag, a pillow, a fist and the loot sack are each an ordered list of things.
// Only the ledger puts things in or takes them out.
import { and, asc, count, eq, getTableColumns, gt, sql } from 'drizzle-orm';
import { param, prepared, records, rowsWhere } from '../../store/queries.ts';
import { containers, things } from '../../store/schema/things.ts';
import type { Turn, World } from './context.ts';

export type Container = typeof containers.$inferSelect;
export type Thing = typeof things.$inferSelect;
export type Role = Container['role'];

export const allContainers = records(containers);
export const allThings = records(things);

const inContainer = eq(things.containerId, param('containerId'));
const selectContents = rowsWhere(things, inContainer, asc(things.depth));
const selectAtDepth = rowsWhere(things, and(inContainer, eq(things.depth, param('depth'))));
const selectInside = rowsWhere(containers, eq(containers.thingId, param('id')));
const selectOwn = rowsWhere(containers, and(eq(containers.playerId, param('id')), eq(containers.role, param('role'))));
const countContents = prepared((db) => db.select({ n: count() }).from(things).where(inContainer).prepare());
const selectInsides = prepared((db) =>
  db
    .select(getTableColumns(containers))
    .from(things)
    .innerJoin(containers, eq(containers.thingId, things.id))
    .where(inContainer)
    .prepare(),
);
const lowerAbove = prepared((db) =>
  db
    .update(things)
    .set({ depth: sql`${things.depth} - 1` })
    .where(and(inContainer, gt(things.depth, param('depth'))))
    .prepare(),
);

export function addContainer(world: World, details: Partial<Container> & { role: Role }): Container {
  const blank = {
    playerId: null,
    guestId: null,
    thingId: null,
    crewId: null,
    map: null,
    open: false,
    locked: false,
    tags: 0,
  };
  return allContainers.add(world.db, { ...blank, ...details });
}

export function updateContainer(world: World, container: Container, changes: Partial<Container>): void {
  allContainers.save(world.db, Object.assign(container, changes));
}

/** Its place in the list is not among what can change here, so a copy loaded before others moved is harmless. */
export function updateThing(world: World, thing: Thing, changes: Partial<Omit<Thing, 'containerId' | 'depth'>>): void {
  allThings.save(world.db, Object.assign(thing, allThings.get(world.db, thing.id), changes));
}

/** From the bottom up. */
export function contentsOf(world: World, container: Container): Thing[] {
  return selectContents(world.db, { containerId: container.id });
}

export function sizeOf(world: World, containerId: number): number {
  return countContents(world.db).get({ containerId })?.n ?? 0;
}

export function insideOf(world: World, thing: Thing): Container | undefined {
  return selectInside(world.db, { id: thing.id })[0];
}

/** The insides of those of its things that have one, by the thing's id. */
export function insidesIn(world: World, container: Container): Map<number | null, Container> {
  const insides = selectInsides(world.db).all({ containerId: container.id });
  return new Map(insides.map((inside) => [inside.thingId, inside]));
}

export function findOwn(turn: Turn, role: Role): Container | undefined {
  return selectOwn(turn.db, { id: turn.player.id, role })[0];
}

/** It is made when it is first wanted. */
export function ownContainer(turn: Turn, role: Role): Container {
  return findOwn(turn, role) ?? addContainer(turn, { playerId: turn.player.id, role });
}

export function sackOf(turn: Turn): Container {
  return ownContainer(turn, 'sack');
}

/** Everything in it, however deeply nested. */
export function everythingIn(world: World, container: Container): Thing[] {
  const insides = insidesIn(world, container);
  return contentsOf(world, container).flatMap((thing) => {
    const inside = insides.get(thing.id);
    return inside ? [thing, ...everythingIn(world, inside)] : [thing];
  });
}

/** The outermost container around a thing, and the things that enclose it, innermost first. */
export function whereIs(world: World, thing: Thing): { root: Container; within: Thing[] } {
  const container = allContainers.get(world.db, thing.containerId);
  if (container.thingId === null) return { root: container, within: [] };
  const holder = allThings.get(world.db, container.thingId);
  const { root, within } = whereIs(world, holder);
  return { root, within: [holder, ...within] };
}

/** Closes the gap that a thing leaves in its list, and returns it as it was stored. */
export function unlist(world: World, thing: Thing): Thing {
  const stored = allThings.get(world.db, thing.id);
  lowerAbove(world.db).run({ containerId: stored.containerId, depth: stored.depth });
  return stored;
}

/** Lays a container's things in a new order, from the bottom up. */
export function reorder(world: World, ordered: Thing[]): void {
  for (const [depth, thing] of ordered.entries()) allThings.save(world.db, Object.assign(thing, { depth }));
}

/** The last thing touched is on top. */
export function raise(world: World, thing: Thing): void {
  const stored = unlist(world, thing);
  allThings.save(world.db, Object.assign(thing, stored, { depth: sizeOf(world, stored.containerId) - 1 }));
}

/** For a long list whose order means nothing: a thing that leaves from the top has none above it to renumber. */
export function swapToTop(world: World, thing: Thing): void {
  const stored = allThings.get(world.db, thing.id);
  const top = { containerId: stored.containerId, depth: sizeOf(world, stored.containerId) - 1 };
  for (const other of selectAtDepth(world.db, top)) allThings.save(world.db, { ...other, depth: stored.depth });
  allThings.save(world.db, Object.assign(thing, stored, top));
}
