// Shops and sets of gear make sense, and nobody can get rich by shopping.
import { type Fault, quote } from '../problem.ts';
import type { Draft } from './draft.ts';
import { checkProfit } from './profit.ts';

function* checkWares({ content: { shops, items } }: Draft): Generator<Fault> {
  for (const [id, { wares }] of shops) {
    for (const [index, { item }] of wares.entries()) {
      const path = ['shops', id, 'wares', index, 'item'];
      if (wares.findIndex((ware) => ware.item === item) < index)
        yield { path, message: `this shop sells ${quote(item)} already` };
      if (items.get(item)?.container)
        yield {
          path,
          message: `${quote(item)} is furniture; one that can be carried has "bag" in place of "container"`,
        };
    }
  }
}

function* checkKit({ content: { items } }: Draft): Generator<Fault> {
  for (const [id, { gear, bag, bundle, container, use, heals, dish, story }] of items) {
    if (bag && (gear || bundle || container || use || heals || dish || story))
      yield {
        path: ['items', id, 'bag'],
        message: 'a bag can be nothing else, or what is in it could be lost with it',
      };
    const slots = new Set([gear?.slot]);
    for (const [index, piece] of gear?.set?.with.entries() ?? []) {
      const [path, slot] = [['items', id, 'gear', 'set', 'with', index], items.get(piece)?.gear?.slot];
      if (items.has(piece) && (!slot || slots.has(slot)))
        yield { path, message: `${quote(piece)} must be gear, for a slot that no other piece of the set takes` };
      slots.add(slot);
    }
  }
}

export const shopsChecks = [checkWares, checkKit, checkProfit];
