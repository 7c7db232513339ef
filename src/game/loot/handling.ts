// What a player carries: the room that it takes, and what may become of it.
import {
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
import type { Turn, World } from '../core/context.ts';
import { describe, type ItemView, itemOf } from '../core/items.ts';
import { destroy, transfer, type Why } from '../core/ledger.ts';
import { barredUntil } from '../keeping/leavers.ts';
import type { Guest } from '../world/guests.ts';
import { keeperOf } from '../world/secrets.ts';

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
