// What a dish of the player's own does for a guest.
import type { Item } from '../../content/schema/things.ts';
import type { Thing } from '../core/containers.ts';
import { type Turn, tell } from '../core/context.ts';
import { flagDay, setFlag } from '../core/flags.ts';
import { itemOf } from '../core/items.ts';
import { destroy } from '../core/ledger.ts';
import type { Patron } from '../evening/shift.ts';
import { did } from '../goals/deeds.ts';
import { saveBond } from '../world/bonds.ts';
import { dayOf } from '../world/clock.ts';
import { isTipsy } from '../world/guests.ts';
import { deepenSleep } from '../world/standing.ts';
import { provisionsOf } from './larder.ts';

export type Dish = NonNullable<Item['dish']> & { name: string; count: number };

declare module '../core/context.ts' {
  interface Events {
    dined: { name: string; dish: string; sleep: number; trust: number; drunk: boolean };
  }
}

/** The dot keeps it apart from any flag that content can name. */
const dinedFlag = ({ bond }: Patron): string => `${bond.npc}:dined.today`;

/** By item id. */
export function dishesOf(turn: Turn): Map<string, Dish> {
  return new Map(
    [...provisionsOf(turn)].flatMap(([item, things]) => {
      const { name, dish } = itemOf(turn, { item });
      return dish ? [[item, { ...dish, name, count: things.length }] as const] : [];
    }),
  );
}

/** A guest takes one dish a day from each player, unless they have been offended. */
export function hasAppetite(turn: Turn, patron: Patron): boolean {
  return !patron.bond.today.offended && flagDay(turn, dinedFlag(patron)) !== dayOf(turn.inn.tick);
}

export function serveDish(turn: Turn, patron: Patron, item: string, dish: Dish): void {
  const { guest, bond } = patron;
  const [drunk, before] = [dish.strong && !isTipsy(turn, guest), bond.trust];
  destroy(turn, provisionsOf(turn).get(item)?.[0] as Thing, 'serving');
  if (drunk) guest.supper.ale = turn.content.balance.serving.drunkAt;
  const sleep = deepenSleep(turn, guest, dish.sleep);
  saveBond(turn, Object.assign(bond, { trust: before + dish.trust }));
  for (const flag of [dinedFlag(patron), `${bond.npc}:served`]) setFlag(turn, flag);
  tell(turn, { type: 'dined', name: guest.name, dish: dish.name, sleep, trust: bond.trust - before, drunk });
  did(turn, 'dish', item);
}
