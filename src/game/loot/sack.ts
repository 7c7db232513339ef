// The loot sack at home, where looking, untying and reading are free.

import { WEIGHTS } from '../../content/schema/things.ts';
import { contentsOf, reorder, sackOf, type Thing } from '../core/containers.ts';
import { type Activity, type Turn, tell } from '../core/context.ts';
import { describe, type ItemView, itemOf, worthOf } from '../core/items.ts';
import { coinsOf, destroy } from '../core/ledger.ts';
import type { Offer, Offerer } from '../core/offers.ts';
import { back, goTo } from '../core/stack.ts';
import { eat, equip, type Health, healthOf, unequip, wornBy } from '../fight/body.ts';
import { type Carried, carried, readLetter, sackHasRoom, untie } from './handling.ts';

type Sortable = Pick<ItemView, 'name' | 'value' | 'weight'>;

const ORDERS = {
  value: (a: Sortable, b: Sortable): number => b.value - a.value,
  name: (a: Sortable, b: Sortable): number => a.name.localeCompare(b.name, 'en'),
  weight: (a: Sortable, b: Sortable): number => WEIGHTS.indexOf(b.weight) - WEIGHTS.indexOf(a.weight),
};

export interface SackView {
  kind: 'sack';
  things: (Carried & { pick: Offer })[];
  holds: number;
  worth: number;
  coins: number;
  /** The thing that is being looked at. */
  inHand?: Carried & { untie?: Offer; read?: Offer; equip?: Offer; eat?: Offer; discard: Offer };
  worn: { item: ItemView; remove?: Offer }[];
  health: Health;
  sorts: { by: keyof typeof ORDERS; sort: Offer }[];
  fence?: Offer;
  back: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    sack: { state: { inHand?: number }; view: SackView };
  }
  interface Events {
    discarded: { name: string };
  }
}

function presentInHand(turn: Turn, thing: Thing, offer: Offerer): SackView['inHand'] {
  const { name, bundle, text, gear, heals } = itemOf(turn, thing);
  const { health, full } = healthOf(turn);
  return {
    ...carried(turn, thing),
    untie: bundle && offer(`untie-${thing.id}`, () => untie(turn, thing)),
    read: text ? offer(`read-${thing.id}`, () => readLetter(turn, thing)) : undefined,
    equip: gear && offer(`equip-${thing.id}`, () => equip(turn, thing)),
    eat: heals && health < full ? offer(`eat-${thing.id}`, () => eat(turn, thing)) : undefined,
    discard: offer(`discard-${thing.id}`, () => {
      destroy(turn, thing, 'discard');
      tell(turn, { type: 'discarded', name });
    }),
  };
}

export const sack: Activity<'sack'> = {
  present(turn, state, offer) {
    const things = contentsOf(turn, sackOf(turn));
    const inHand = things.find((thing) => thing.id === state.inHand);
    const sorts = (Object.keys(ORDERS) as (keyof typeof ORDERS)[]).flatMap((by) => {
      const sorted = things.toSorted((a, b) => ORDERS[by](itemOf(turn, a), itemOf(turn, b)));
      const changes = sorted.some((thing, depth) => thing !== things[depth]);
      return changes ? [{ by, sort: offer(`sort-${by}`, () => reorder(turn, sorted)) }] : [];
    });
    return {
      kind: 'sack',
      things: things.map((thing) => ({
        ...carried(turn, thing),
        pick: offer(`pick-${thing.id}`, () => Object.assign(state, { inHand: thing.id })),
      })),
      holds: turn.content.balance.sack.holds,
      worth: worthOf(turn, things),
      coins: coinsOf(turn, turn.player.id),
      inHand: inHand && presentInHand(turn, inHand, offer),
      worn: wornBy(turn).map((thing) => ({
        item: describe(turn, thing),
        remove: sackHasRoom(turn) ? offer(`remove-${thing.id}`, () => unequip(turn, thing)) : undefined,
      })),
      health: healthOf(turn),
      sorts,
      fence: things.length > 0 ? offer('fence', () => goTo(turn, 'fence')) : undefined,
      back: offer('back', () => back(turn)),
    };
  },
};
