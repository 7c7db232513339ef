// Every coin and thing is made, moved and unmade here, and written down, so that the books can be audited.
import { eq } from 'drizzle-orm';
import { inserter, param, prepared, rowsWhere } from '../../store/queries.ts';
import { ledger, PURSE_CEILING, purses } from '../../store/schema/core.ts';
import { allThings, type Container, contentsOf, insideOf, sizeOf, type Thing, unlist } from './containers.ts';
import type { World } from './context.ts';
import { Refusal } from './offers.ts';

export type Why =
  | ('arrival' | 'departure' | 'theft' | 'left' | 'forfeit' | 'unlocking' | 'untying' | 'discard' | 'found')
  | ('sale' | 'tip' | 'dialog' | 'search' | 'gift')
  | ('pooling' | 'share' | 'pocketed' | 'spoils' | 'wearing' | 'eating')
  | ('purchase' | 'banking' | 'packing' | 'using' | 'trade' | 'admin' | 'gathering' | 'cooking' | 'serving');

type Details = Partial<Omit<Thing, 'id' | 'item' | 'containerId' | 'depth'>>;

/** What a thing forgets when it goes somewhere else. */
const UNPLACED = { x: 0, y: 0, turn: 0, tag: 0, known: false, odds: 0, outingId: null };

const insertEntry = inserter(ledger);
const insertPurse = inserter(purses);
const ofPlayer = eq(purses.playerId, param('playerId'));
const selectPurse = rowsWhere(purses, ofPlayer);
const updatePurse = prepared((db) =>
  db
    .update(purses)
    .set({ coins: param('coins').getSQL() })
    .where(ofPlayer)
    .prepare(),
);

function record(world: World, thing: Thing, reason: Why, from: number | null, to: number | null): void {
  const [source, target] = [from, to].map((id) => (id === null ? null : `container:${id}`));
  insertEntry(world.db, {
    id: null,
    at: world.now,
    reason,
    asset: thing.item,
    thingId: thing.id,
    quantity: 1,
    source,
    target,
  });
}

/** Makes a thing, on top of a container's list. */
export function mint(world: World, item: string, into: Container, why: Why, details: Details = {}): Thing {
  const place = { containerId: into.id, depth: sizeOf(world, into.id) };
  const thing = allThings.add(world.db, { item, ...UNPLACED, refersTo: null, takenFrom: null, ...details, ...place });
  record(world, thing, why, null, into.id);
  return thing;
}

/** Moves a thing, with whatever is inside it, to the top of another container's list. */
export function transfer(world: World, thing: Thing, to: Container, why: Why, details: Details = {}): void {
  const stored = unlist(world, thing);
  const place = { containerId: to.id, depth: sizeOf(world, to.id) };
  allThings.save(world.db, Object.assign(thing, stored, UNPLACED, details, place));
  record(world, thing, why, stored.containerId, to.id);
}

export function destroy(world: World, thing: Thing, why: Why): void {
  const inside = insideOf(world, thing);
  if (inside) empty(world, inside, why);
  const stored = unlist(world, thing);
  allThings.remove(world.db, thing.id);
  record(world, thing, why, stored.containerId, null);
}

export function empty(world: World, container: Container, why: Why): void {
  for (const thing of contentsOf(world, container).reverse()) destroy(world, thing, why);
}

export function openPurse(world: World, playerId: string): void {
  insertPurse(world.db, { playerId, coins: 0 });
}

export function coinsOf(world: World, playerId: string): number {
  return selectPurse(world.db, { playerId })[0]?.coins ?? 0;
}

/** Brings coins into the game, or takes them out of it if `quantity` is negative. */
export function pay(world: World, playerId: string, quantity: number, reason: Why): void {
  if (quantity === 0) return;
  const coins = coinsOf(world, playerId) + quantity;
  if (coins > PURSE_CEILING) throw new Refusal('purse-full');
  if (coins < 0) throw new Refusal('gone');
  updatePurse(world.db).run({ playerId, coins });
  const [source, target] = quantity > 0 ? [null, `purse:${playerId}`] : [`purse:${playerId}`, null];
  insertEntry(world.db, {
    id: null,
    at: world.now,
    reason,
    asset: 'coins',
    thingId: null,
    quantity: Math.abs(quantity),
    source,
    target,
  });
}
