// What an item is good for, and using one up.

import type { MoveCost } from '../../content/schema/balance.ts';
import type { Item } from '../../content/schema/things.ts';
import type { Thing } from '../core/containers.ts';
import { type GameEvent, type Lack, type Turn, tell, type World } from '../core/context.ts';
import { itemOf } from '../core/items.ts';
import { apply, lackFor } from '../core/language.ts';
import { destroy } from '../core/ledger.ts';
import { Refusal } from '../core/offers.ts';
import type { Modifiers } from '../core/tuning.ts';
import { retune } from '../core/turn.ts';
import { wordsIn } from '../core/words.ts';
import { did } from '../goals/deeds.ts';

declare module '../core/offers.ts' {
  interface Reasons extends Record<'too-few', true> {}
}

declare module '../core/context.ts' {
  interface Events {
    used: { text: string };
  }
}

export interface Virtues {
  worn?: Modifiers;
  /** `with` names the other pieces. */
  set?: { name: string; with: string[]; modifiers: Modifiers };
  used?: Modifiers;
  holds?: number;
  heals?: number;
}

export function virtuesOf(world: World, item: string): Virtues {
  const { gear, use, bag, heals } = itemOf(world, { item });
  return { worn: gear?.modifiers, set: gear && setOf(world, item), used: use?.modifiers, holds: bag?.holds, heals };
}

/** A set is written on one of its pieces, and any of them should tell of it. */
function setOf(world: World, piece: string): Virtues['set'] {
  for (const [id, { gear }] of world.content.items) {
    if (!gear?.set || (id !== piece && !gear.set.with.includes(piece))) continue;
    const others = [id, ...gear.set.with].filter((item) => item !== piece);
    return { ...gear.set, with: others.map((item) => itemOf(world, { item }).name) };
  }
  return undefined;
}

/** The items that are at work until the end of the player's next outing. */
export function boostsOf({ player }: Turn): string[] {
  return wordsIn(player.boosts);
}

export type Hindrance = Lack | { inForce: true };

export function hindranceTo(turn: Turn, thing: Thing): Hindrance | undefined {
  return boostsOf(turn).includes(thing.item) ? { inForce: true } : lackFor(turn, itemOf(turn, thing).use?.effects);
}

export function useUp(turn: Turn, thing: Thing, { text, modifiers, effects }: NonNullable<Item['use']>): void {
  destroy(turn, thing, 'using');
  // Its effects may have been counting on the very thing that has just gone.
  if (lackFor(turn, effects)) throw new Refusal('too-few');
  if (Object.keys(modifiers).length > 0) turn.player.boosts = [...boostsOf(turn), thing.item].sort().join(' ');
  retune(turn);
  tell(turn, { type: 'used', text });
  did(turn, 'use', thing.item);
  apply(turn, effects);
}

export function wearOff(turn: Turn, event: GameEvent): void {
  if (event.type === 'outing-ended' && !event.practice) turn.player.boosts = '';
}

/** What forcing a lock adds to opening the box, if the thief can do it at all. */
export function pickingCost({ content: { balance } }: Turn, picklock: boolean): MoveCost | undefined {
  if (picklock) return balance.moves.pick;
  return balance.picks.held > 0 ? balance.picks.cost : undefined;
}
