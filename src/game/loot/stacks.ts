// Like things shown as one entry, and long lists a page at a time.
import { type Container, contentsOf, insidesIn, sizeOf, type Thing } from '../core/containers.ts';
import type { Turn } from '../core/context.ts';
import { itemOf } from '../core/items.ts';
import type { Offer, Offerer } from '../core/offers.ts';
import { clamp } from '../core/sums.ts';
import { type Carried, carried } from './handling.ts';
import { hotUntil } from './provenance.ts';

export interface StackView extends Carried {
  count: number;
  hotUntil?: number;
  bag?: { count: number; holds: number };
  story: boolean;
}

export interface Stack {
  /** The one that moves name and act on. */
  first: Thing;
  things: Thing[];
  /** It is a bag with something in it. */
  packed: boolean;
  seen: StackView;
}

/** Things stack if they would look and sell alike, and a bag stands alone. */
export function stacksIn(turn: Turn, container: Container): Stack[] {
  const insides = insidesIn(turn, container);
  const bagOf = (thing: Thing): StackView['bag'] => {
    const [{ bag, bundle }, inside] = [itemOf(turn, thing), insides.get(thing.id)];
    // What has since stopped being a bag can still be emptied.
    if (bundle || !(bag || inside)) return undefined;
    return { count: inside ? sizeOf(turn, inside.id) : 0, holds: bag?.holds ?? 0 };
  };
  const kindOf = (thing: Thing): string | number =>
    bagOf(thing) ? thing.id : [thing.item, thing.refersTo, hotUntil(turn, thing), thing.origin === 'practice'].join();
  return [...Map.groupBy(contentsOf(turn, container), kindOf).values()].map((things) => {
    const first = things[0] as Thing;
    const [bag, { story = false }] = [bagOf(first), itemOf(turn, first)];
    const seen = { ...carried(turn, first), count: things.length, hotUntil: hotUntil(turn, first), bag, story };
    return { first, things, packed: Boolean(bag?.count), seen };
  });
}

/** So many things, or coins, and the move that deals in them. */
export type Portion = Offer & { count: number };

/** One for each different count above 0. */
export function portions(offer: Offerer, id: string, counts: number[], deal: (count: number) => void): Portion[] {
  const distinct = [...new Set(counts)].filter((count) => count > 0);
  return distinct.map((count) => ({ ...offer(`${id}-${count}`, () => deal(count)), count }));
}

export interface Paging {
  /** Counted from 1. */
  page: number;
  pages: number;
  previous?: Offer;
  next?: Offer;
}

/** As many entries as can be told apart in a picture of the sack. */
export const SACK_PAGE = 20;

export function paged<T>(all: T[], size: number, state: { page?: number }, offer: Offerer): [T[], Paging] {
  const pages = Math.max(Math.ceil(all.length / size), 1);
  const page = clamp(state.page ?? 1, 1, pages);
  const [previous, next] = [page - 1, page + 1].map((to) =>
    to >= 1 && to <= pages ? offer(`page-${to}`, () => Object.assign(state, { page: to })) : undefined,
  );
  return [all.slice((page - 1) * size, page * size), { page, pages, previous, next }];
}
