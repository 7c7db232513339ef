// Every coin and thing is made, moved and unmade here, and written down, so that the books can be audited.
import { eq } from 'drizzle-orm';
import { inserter, param, prepared, records, rowsWhere } from '../../store/queries.ts';
import { ledger, PURSE_CEILING, purses } from '../../store/schema/core.ts';
import { accounts } from '../../store/schema/shops.ts';
import { allThings, type Container, contentsOf, insideOf, sizeOf, type Thing, unlist } from './containers.ts';
import type { World } from './context.ts';
import { FOLD_EVERY, foldLedger } from './folding.ts';
import { Refusal } from './offers.ts';

declare module './offers.ts' {
  interface Reasons extends Record<'bad-quantity' | 'too-dear', true> {}
}

export type Why =
  | ('arrival' | 'departure' | 'theft' | 'left' | 'forfeit' | 'unlocking' | 'untying' | 'discard' | 'found')
  | ('sale' | 'tip' | 'dialog' | 'search' | 'gift')
  | ('pooling' | 'share' | 'pocketed' | 'spoils' | 'wearing' | 'eating')
  | ('purchase' | 'banking' | 'packing' | 'using' | 'trade' | 'admin' | 'gathering' | 'cooking' | 'serving');

type Details = Partial<Omit<Thing, 'id' | 'item' | 'containerId' | 'depth'>>;

/** What a thing forgets when it goes somewhere else. */
const UNPLACED = { x: 0, y: 0, turn: 0, tag: 0, known: false, odds: 0, outingId: null };
const NEW = { refersTo: null, takenFrom: null, coolsOn: 0, origin: null };

const allAccounts = records(accounts);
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

function enter(world: World, entry: Omit<typeof ledger.$inferSelect, 'id' | 'at'>): void {
  if (insertEntry(world.db, { id: null, at: world.now, ...entry }) % FOLD_EVERY === 0) foldLedger(world);
}

function record(world: World, thing: Thing, reason: Why, from: number | null, to: number | null): void {
  const [source = null, target = null] = [from, to].map((id) => (id === null ? null : `container:${id}`));
  enter(world, { reason, asset: thing.item, thingId: thing.id, quantity: 1, source, target });
}

/** Makes a thing, on top of a container's list. */
export function mint(world: World, item: string, into: Container, why: Why, details: Details = {}): Thing {
  const place = { containerId: into.id, depth: sizeOf(world, into.id) };
  const thing = allThings.add(world.db, { item, ...UNPLACED, ...NEW, ...details, ...place });
  record(world, thing, why, null, into.id);
  return thing;
}

/** Moves a thing, with whatever is inside it, to the top of another container's list. */
export function transfer(world: World, thing: Thing, to: Container, why: Why, details: Details = {}): void {
  const stored = unlist(world, thing);
  const place = { containerId: to.id, depth: sizeOf(world, to.id) };
  if (why === 'left' && stored.outingId === null) stored.origin ??= 'owned';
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

export function savingsOf(world: World, playerId: string): number {
  return allAccounts.find(world.db, playerId)?.coins ?? 0;
}

function checked(coins: number): number {
  if (!Number.isInteger(coins)) throw new Refusal('bad-quantity');
  if (coins > PURSE_CEILING) throw new Refusal('purse-full');
  if (coins < 0) throw new Refusal('too-dear');
  return coins;
}

/** A negative `quantity` leaves the purse. `other` is the account at the far end, if the coins stay in the game. */
function changePurse(world: World, playerId: string, quantity: number, reason: Why, other: string | null): void {
  if (quantity === 0) return;
  updatePurse(world.db).run({ playerId, coins: checked(coinsOf(world, playerId) + quantity) });
  const [source, target] = quantity > 0 ? [other, `purse:${playerId}`] : [`purse:${playerId}`, other];
  enter(world, { reason, asset: 'coins', thingId: null, quantity: Math.abs(quantity), source, target });
}

/** Brings coins into the game, or takes them out of it if `quantity` is negative. */
export function pay(world: World, playerId: string, quantity: number, reason: Why): void {
  changePurse(world, playerId, quantity, reason, null);
}

/** Moves coins from a purse to the bank, or back if `quantity` is negative. */
export function save(world: World, playerId: string, quantity: number): void {
  const coins = checked(savingsOf(world, playerId) + quantity);
  changePurse(world, playerId, -quantity, 'banking', `bank:${playerId}`);
  allAccounts.remove(world.db, playerId);
  if (coins > 0) allAccounts.add(world.db, { id: playerId, coins });
}

/** Takes all of a player's coins out of the game, from the purse and from the bank. */
export function bankrupt(world: World, playerId: string, reason: Why): void {
  pay(world, playerId, -coinsOf(world, playerId), reason);
  save(world, playerId, -savingsOf(world, playerId));
  pay(world, playerId, -coinsOf(world, playerId), reason);
}
