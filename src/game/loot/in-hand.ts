// The menu of one entry in the sack: whatever fits it.
import { type Turn, tell } from '../core/context.ts';
import { itemOf } from '../core/items.ts';
import type { Offer, Offerer } from '../core/offers.ts';
import { eat, equip, healthOf } from '../fight/body.ts';
import { footingOf, putDown } from '../house/ground.ts';
import { offerPacking, offerUnpacking, type Packing } from './bags.ts';
import { canPassOn } from './handling.ts';
import { readLetter, untie } from './opening.ts';
import { type Portion, portions, type Stack, type StackView } from './stacks.ts';
import { type Hindrance, hindranceTo, useUp, type Virtues, virtuesOf } from './using.ts';

export interface SackState {
  /** The ids of the bag that is open, and of the thing that is being looked at. */
  bag?: number;
  inHand?: number;
  page?: number;
}

/** `wording` is the item's own word for it, where it has one. */
export type Action = Offer & { verb: 'open' | 'untie' | 'use' | 'equip' | 'read' | 'eat'; wording?: string };

export interface InHand extends StackView {
  virtues: Virtues;
  /** The usual one first. */
  actions: Action[];
  hindrance?: Hindrance;
  pack: Packing[];
  unpack?: Portion;
  /** One, some and all. Empty if it cannot be passed on. */
  drop: Portion[];
  putBack: Offer;
}

declare module '../core/context.ts' {
  interface Events {
    dropped: { name: string; count: number };
  }
}

export function offerActions(turn: Turn, { first, seen }: Stack, state: SackState, offer: Offerer): Action[] {
  const { bundle, use, gear, text, heals } = itemOf(turn, first);
  const { health, full } = healthOf(turn);
  // Untying and changing clothes each put something back, which a bag may have no room for.
  const loose = state.bag === undefined;
  const actions: Action[] = [];
  const add = (verb: Action['verb'], perform: () => void, wording?: string): void => {
    actions.push({ ...offer(`${verb}-${first.id}`, perform), verb, wording });
  };
  if (seen.bag) add('open', () => Object.assign(state, { bag: first.id, inHand: undefined, page: 1 }));
  if (bundle && loose) add('untie', () => untie(turn, first), bundle.verb);
  if (use && !hindranceTo(turn, first)) add('use', () => useUp(turn, first, use), use.verb);
  if (gear && loose) add('equip', () => equip(turn, first));
  if (text) add('read', () => readLetter(turn, first));
  if (heals && health < full && !seen.story) add('eat', () => eat(turn, first));
  return actions;
}

export function presentInHand(turn: Turn, stack: Stack, beside: Stack[], state: SackState, offer: Offerer): InHand {
  const { first, things, seen } = stack;
  const drop = (count: number): void => {
    for (const thing of things.slice(-count)) putDown(turn, thing, footingOf(turn), 'left');
    tell(turn, { type: 'dropped', name: seen.item.name, count });
  };
  const counts = canPassOn(turn, first) ? [1, Math.floor(seen.count / 2), seen.count] : [];
  return {
    ...seen,
    virtues: virtuesOf(turn, first.item),
    actions: offerActions(turn, stack, state, offer),
    hindrance: hindranceTo(turn, first),
    pack: offerPacking(turn, stack, beside, offer),
    unpack: state.bag === undefined ? undefined : offerUnpacking(turn, stack, offer),
    drop: portions(offer, `drop-${first.id}`, counts, drop),
    putBack: offer('put-back', () => Object.assign(state, { inHand: undefined })),
  };
}
