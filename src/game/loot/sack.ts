// The loot sack at home, where looking, untying and reading are free.
import { WEIGHTS } from '../../content/schema/things.ts';
import { allContainers, insideOf, reorder, sackOf, type Thing } from '../core/containers.ts';
import type { Activity, Turn } from '../core/context.ts';
import { describe, type ItemView, itemOf, setsIn, worthOf } from '../core/items.ts';
import { coinsOf } from '../core/ledger.ts';
import type { Offer, Offerer } from '../core/offers.ts';
import { back, goTo } from '../core/stack.ts';
import { type Health, healthOf, unequip, wornBy } from '../fight/body.ts';
import { belongings, roomTaken, sackHasRoom } from './handling.ts';
import { type Action, type InHand, offerActions, presentInHand, type SackState } from './in-hand.ts';
import { type Paging, paged, SACK_PAGE, type Stack, type StackView, stacksIn } from './stacks.ts';
import { boostsOf } from './using.ts';

type Sortable = Pick<ItemView, 'name' | 'value' | 'weight'>;

const ORDERS = {
  value: (a: Sortable, b: Sortable): number => b.value - a.value,
  name: (a: Sortable, b: Sortable): number => a.name.localeCompare(b.name, 'en'),
  weight: (a: Sortable, b: Sortable): number => WEIGHTS.indexOf(b.weight) - WEIGHTS.indexOf(a.weight),
};

export interface SackView {
  kind: 'sack';
  /** The bag that is being looked into, in place of the sack itself. */
  bag?: { name: string; close: Offer };
  things: (StackView & { pick: Offer; usual?: Action })[];
  paging: Paging;
  count: number;
  holds: number;
  worth: number;
  coins: number;
  inHand?: InHand;
  worn: { item: ItemView; remove?: Offer }[];
  /** The names of the sets that are worn whole, and of what has been used for the next outing. */
  sets: string[];
  boosts: string[];
  health: Health;
  sorts: { by: keyof typeof ORDERS; sort: Offer }[];
  fence: Offer;
  back: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    sack: { state: SackState; view: SackView };
  }
}

function offerSorts(turn: Turn, stacks: Stack[], offer: Offerer): SackView['sorts'] {
  return (Object.keys(ORDERS) as (keyof typeof ORDERS)[]).flatMap((by) => {
    const sorted = stacks.toSorted((a, b) => ORDERS[by](a.seen.item, b.seen.item));
    const sort = (): void =>
      reorder(
        turn,
        sorted.flatMap((stack) => stack.things),
      );
    return sorted.some((stack, i) => stack !== stacks[i]) ? [{ by, sort: offer(`sort-${by}`, sort) }] : [];
  });
}

function offerClosing(turn: Turn, bag: Thing, state: SackState, offer: Offerer): SackView['bag'] {
  const outer = allContainers.get(turn.db, bag.containerId).thingId ?? undefined;
  const close = offer('close', () => Object.assign(state, { bag: outer, inHand: undefined, page: 1 }));
  return { name: itemOf(turn, bag).name, close };
}

export const sack: Activity<'sack'> = {
  present(turn, state, offer) {
    const bag = state.bag === undefined ? undefined : belongings(turn).find((thing) => thing.id === state.bag);
    // A bag can go while it is open, in a trade or a search.
    state.bag = bag?.id;
    const container = bag ? insideOf(turn, bag) : sackOf(turn);
    const stacks = container ? stacksIn(turn, container) : [];
    const things = stacks.flatMap((stack) => stack.things);
    const [shown, paging] = paged(stacks, SACK_PAGE, state, offer);
    const inHand = stacks.find((stack) => stack.things.some((thing) => thing.id === state.inHand));
    const worn = wornBy(turn);
    const canRemove = worn.length > 0 && sackHasRoom(turn);
    return {
      kind: 'sack',
      bag: bag && offerClosing(turn, bag, state, offer),
      things: shown.map((stack) => ({
        ...stack.seen,
        pick: offer(`pick-${stack.first.id}`, () => Object.assign(state, { inHand: stack.first.id })),
        usual: offerActions(turn, stack, state, offer)[0],
      })),
      paging,
      count: roomTaken(turn, things),
      holds: bag ? (itemOf(turn, bag).bag?.holds ?? 0) : turn.content.balance.sack.holds,
      worth: worthOf(turn, things),
      coins: coinsOf(turn, turn.player.id),
      inHand: inHand && presentInHand(turn, inHand, stacks, state, offer),
      worn: worn.map((thing) => ({
        item: describe(turn, thing),
        remove: canRemove ? offer(`remove-${thing.id}`, () => unequip(turn, thing)) : undefined,
      })),
      sets: setsIn(
        turn,
        worn.map(({ item }) => item),
      ).map(({ name }) => name),
      boosts: boostsOf(turn).map((item) => itemOf(turn, { item }).name),
      health: healthOf(turn),
      sorts: offerSorts(turn, stacks, offer),
      fence: offer('fence', () => goTo(turn, 'fence')),
      back: offer('back', () => back(turn)),
    };
  },
};
