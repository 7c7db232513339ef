// Carried bags, each of which takes one place and holds several things.
import { addContainer, type Container, insideOf, sackOf, type Thing, whereIs } from '../core/containers.ts';
import { type Turn, tell } from '../core/context.ts';
import { itemOf } from '../core/items.ts';
import { transfer } from '../core/ledger.ts';
import type { Offerer } from '../core/offers.ts';
import { roomInSack } from './handling.ts';
import { type Portion, portions, type Stack, stacksIn } from './stacks.ts';

declare module '../core/context.ts' {
  interface Events {
    /** `into` is absent for the sack itself. */
    packed: { name: string; count: number; into?: string };
  }
}

/** A bag can hold a bag, and that one can hold no more. */
const DEEPEST = 2;

/** How many bags deep it goes, itself included. */
function heightOf(turn: Turn, { first, seen, packed }: Stack): number {
  if (!packed) return seen.bag ? 1 : 0;
  const inner = stacksIn(turn, insideOf(turn, first) as Container);
  return 1 + Math.max(...inner.map((stack) => heightOf(turn, stack)));
}

function move(turn: Turn, { first, things }: Stack, count: number, bag?: Thing): void {
  const to = bag ? (insideOf(turn, bag) ?? addContainer(turn, { thingId: bag.id, role: 'inside' })) : sackOf(turn);
  for (const thing of things.slice(-count)) transfer(turn, thing, to, 'packing');
  tell(turn, { type: 'packed', name: itemOf(turn, first).name, count, into: bag && itemOf(turn, bag).name });
}

export type Packing = Portion & { into: string };

/** A stack goes only into a bag that lies `beside` it, so no bag can come to be inside itself. */
export function offerPacking(turn: Turn, stack: Stack, beside: Stack[], offer: Offerer): Packing[] {
  const bags = beside.filter((other) => other.seen.bag && other !== stack);
  if (bags.length === 0 || stack.seen.story) return [];
  if (whereIs(turn, stack.first).within.length + 1 + heightOf(turn, stack) > DEEPEST) return [];
  return bags.flatMap(({ first, seen: { bag, item } }) => {
    const fit = Math.min(stack.things.length, bag ? bag.holds - bag.count : 0);
    const packings = portions(offer, `pack-${stack.first.id}-${first.id}`, [fit], (n) => move(turn, stack, n, first));
    return packings.map((packing) => ({ ...packing, into: item.name }));
  });
}

export function offerUnpacking(turn: Turn, stack: Stack, offer: Offerer): Portion | undefined {
  const fit = Math.min(stack.things.length, roomInSack(turn));
  return portions(offer, `unpack-${stack.first.id}`, [fit], (count) => move(turn, stack, count))[0];
}
