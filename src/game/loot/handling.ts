// What can be done with a thing wherever it is: in a guest's bag, in the sack, or on the fence's counter.

import {
  addContainer,
  allContainers,
  allThings,
  contentsOf,
  everythingIn,
  insideOf,
  insidesIn,
  sackOf,
  sizeOf,
  type Thing,
  whereIs,
} from '../core/containers.ts';
import { type Turn, tell, type World } from '../core/context.ts';
import { describe, type ItemView, itemOf } from '../core/items.ts';
import { destroy, mint, transfer, type Why } from '../core/ledger.ts';
import { Refusal } from '../core/offers.ts';
import { did } from '../goals/deeds.ts';
import { barredUntil } from '../keeping/leavers.ts';
import type { Guest } from '../world/guests.ts';
import { keeperOf, learn, type Secret } from '../world/secrets.ts';

declare module '../core/offers.ts' {
  interface Reasons extends Record<'too-few' | 'no-room', true> {}
}

declare module '../core/context.ts' {
  interface Events {
    untied: { name: string; contents: ItemView[] };
    read: { name: string; text: string; secret?: Secret };
  }
}

/** The places that are taken in the sack. A story item takes none. */
export function sackLoad(turn: Turn): number {
  return roomTaken(turn, contentsOf(turn, sackOf(turn)));
}

export function roomTaken(world: World, things: { item: string }[]): number {
  return things.filter((thing) => !itemOf(world, thing).story).length;
}

/** `things` are its contents, for a caller that has them already. */
export function roomInSack(turn: Turn, things = contentsOf(turn, sackOf(turn))): number {
  return Math.max(turn.content.balance.sack.holds - roomTaken(turn, things), 0);
}

export function sackHasRoom(turn: Turn): boolean {
  return sizeOf(turn, sackOf(turn).id) < turn.content.balance.sack.holds || roomInSack(turn) > 0;
}

/** What is in the sack and in its bags, but not what is still tied up in a bundle. */
export function belongings(turn: Turn, container = sackOf(turn)): Thing[] {
  const insides = insidesIn(turn, container);
  return contentsOf(turn, container).flatMap((thing) => {
    const inside = insides.get(thing.id);
    return inside && !itemOf(turn, thing).bundle ? [thing, ...belongings(turn, inside)] : [thing];
  });
}

/** What a search or a beating would take. Story items are safe from both. */
export function stolenGoods(turn: Turn): Thing[] {
  return belongings(turn).filter((thing) => thing.takenFrom !== null && !itemOf(turn, thing).story);
}

/** Whether it may go where another player could come by it. */
export function canPassOn(world: World, thing: Thing): boolean {
  const inside = insideOf(world, thing);
  const all = inside ? [thing, ...everythingIn(world, inside)] : [thing];
  const { playerId } = whereIs(world, thing).root;
  const barred = playerId !== null && barredUntil(world, playerId) !== undefined;
  return !barred && all.every((each) => each.origin !== 'practice' && !itemOf(world, each).story);
}

/** Whether it may be left in a guest's room, where a bag could not be picked up again. Only a mark's is private. */
export function canLeave(world: World, thing: Thing, guest: Guest): boolean {
  const { story, bag } = itemOf(world, thing);
  if (guest.markOf === null && !canPassOn(world, thing)) return false;
  return !story && !bag && thing.origin !== 'practice';
}

/** Destroys one of a player's things. If it is a bag, what was in it falls into the sack. */
export function giveUp(turn: Turn, thing: Thing, why: Why): void {
  const inside = itemOf(turn, thing).bundle ? undefined : insideOf(turn, thing);
  for (const each of inside ? contentsOf(turn, inside) : []) transfer(turn, each, sackOf(turn), 'packing');
  destroy(turn, thing, why);
}

function checkQuantity(quantity: number): void {
  if (!Number.isSafeInteger(quantity) || quantity < 1) throw new Refusal('bad-quantity');
}

/** Destroys so many of an item from the sack and its bags, or refuses. */
export function takeFromSack(turn: Turn, item: string, quantity: number, why: Why): void {
  checkQuantity(quantity);
  const found = belongings(turn).filter((thing) => thing.item === item);
  if (found.length < quantity) throw new Refusal('too-few');
  for (const thing of found.slice(-quantity).reverse()) giveUp(turn, thing, why);
}

/** Makes so many of an item in the sack, or refuses. */
export function addToSack(turn: Turn, item: string, quantity: number, why: Why): Thing[] {
  checkQuantity(quantity);
  const room = itemOf(turn, { item }).story ? turn.content.balance.sack.holds : roomInSack(turn);
  if (quantity > room) throw new Refusal('no-room');
  const origin = why === 'purchase' ? 'bought' : null;
  return Array.from({ length: quantity }, () => mint(turn, item, sackOf(turn), why, { origin }));
}

/** A key to a strongbox that is still at the inn. */
export function isKey(world: World, thing: Thing): thing is Thing & { refersTo: number } {
  return thing.refersTo !== null && !itemOf(world, thing).text;
}

/** A thing in the player's own sack, where nothing is hidden. */
export interface Carried {
  item: ItemView;
  /** For a key: whose strongbox it opens. */
  fits?: { guest: string; room: string };
}

export function carried(turn: Turn, thing: Thing): Carried {
  const item = describe(turn, thing);
  if (!isKey(turn, thing)) return { item };
  const owner = keeperOf(turn, allThings.get(turn.db, thing.refersTo));
  return { item, fits: owner && { guest: owner.name, room: owner.room } };
}

/** A bundle that was bought or given has nothing in it until it is opened. */
function fill(turn: Turn, thing: Thing): Thing[] {
  const { bundle } = itemOf(turn, thing);
  const table = bundle && turn.content.loot.get(bundle.loot);
  if (!table) return [];
  const inside = addContainer(turn, { thingId: thing.id, role: 'inside' });
  return Array.from({ length: turn.chance.within(bundle.count) }, () =>
    mint(turn, turn.chance.weighted(Object.entries(table)), inside, 'untying'),
  );
}

/** Opens a bundle into its contents, where it lies. `lay` says how each of them lies there. */
export function untie(turn: Turn, bundle: Thing, lay: (thing: Thing) => Partial<Thing> = () => ({})): void {
  const around = allContainers.get(turn.db, bundle.containerId);
  const inside = insideOf(turn, bundle);
  const contents = inside ? contentsOf(turn, inside) : fill(turn, bundle);
  const { takenFrom, coolsOn, origin } = bundle;
  for (const thing of contents) transfer(turn, thing, around, 'untying', { ...lay(thing), takenFrom, coolsOn, origin });
  destroy(turn, bundle, 'untying');
  tell(turn, {
    type: 'untied',
    name: itemOf(turn, bundle).name,
    contents: contents.map((thing) => describe(turn, thing)),
  });
}

/** A letter gives away a prize of the party that it travelled with, while that is still there to take. */
export function readLetter(turn: Turn, letter: Thing): void {
  const { name, text = '' } = itemOf(turn, letter);
  const prize = letter.refersTo === null ? undefined : allThings.get(turn.db, letter.refersTo);
  const owner = prize?.odds ? keeperOf(turn, prize) : undefined;
  const secret = owner && learn(turn, owner, 'prize');
  tell(turn, { type: 'read', name, text, secret });
  did(turn, 'read', letter.item);
}
