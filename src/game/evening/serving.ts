// Serving: a round to plan, with one kind of thing in hand at a time. An order pays; what is pressed on a guest
// unasked only puts them to sleep.
import type { Shift } from '../../store/schema/core.ts';
import { draw } from '../core/chance.ts';
import { type Activity, type Turn, tell } from '../core/context.ts';
import { setFlag } from '../core/flags.ts';
import { pay } from '../core/ledger.ts';
import type { Offer } from '../core/offers.ts';
import { back } from '../core/stack.ts';
import { seatsFor } from '../dialog/company.ts';
import { type Dish, dishesOf, hasAppetite, serveDish } from '../grounds/dishes.ts';
import { saveBond } from '../world/bonds.ts';
import { phaseOf } from '../world/clock.ts';
import { isTipsy } from '../world/guests.ts';
import type { Corner } from '../world/seating.ts';
import { addSuspicion, deepenSleep } from '../world/standing.ts';
import { type Chore, offerChore, type Patron, type PatronView, patronsOf, type RoomView, viewRoom } from './shift.ts';

const SUPPLIES = ['ale', 'stew', 'wood'] as const;
export type Supply = (typeof SUPPLIES)[number];
const KEPT_AT: Record<Supply, Corner> = { ale: 'bar', stew: 'hearth', wood: 'hearth' };

interface Tray {
  holding?: { supply: Supply; count: number };
  /** The id of a dish of the player's own. It stays in the larder until it is served. */
  dish?: string;
}

export interface Customer extends PatronView {
  order?: { supply: Supply; tip: number };
  /** `sleep` is how much more deeply it would make them sleep. */
  serve?: Chore & { sleep: number };
}

export interface ServingView extends RoomView<Customer>, Pick<Tray, 'holding'> {
  kind: 'serving';
  /** The dish in hand, and the others that could be fetched. */
  dish?: Dish;
  dishes: (Dish & { fetch?: Chore })[];
  fetch: Partial<Record<Supply, Chore>>;
  stoke?: Chore & { tips: number; warms: number };
  back: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    serving: { state: Tray; view: ServingView };
  }
  interface Events {
    fetched: { supply: Supply; count: number };
    stoked: object;
    served: { name: string; supply: Supply; tip?: number; sleep: number; drunk: boolean };
  }
}

function orderOf(turn: Turn, { guest, bond: { today } }: Patron): Customer['order'] {
  const { orders, tips, tipsByPhase } = turn.content.balance.serving;
  if (today.orders >= orders || today.offended) return undefined;
  // Ids are the same in every inn, so without the name each would have the same first evening.
  const seed = [guest.id, guest.name.length, today.dusk, today.orders];
  const amounts = Array.from({ length: tips[1] - tips[0] + 1 }, (_, i) => tips[0] + i);
  const tip = Math.max(draw(amounts, ...seed, 0) + tipsByPhase[phaseOf(turn.inn.tick)], 0);
  return { supply: draw(['ale', 'ale', 'ale', 'stew', 'stew', 'wood'] as const, ...seed), tip };
}

function sleepFrom(turn: Turn, { guest }: Patron, supply: Supply): number {
  const sated = supply === 'ale' ? isTipsy(turn, guest) : guest.supper[supply] > 0;
  return sated ? 0 : turn.content.balance.serving.sleep[supply];
}

function serve(turn: Turn, shift: Shift, patron: Patron, supply: Supply): void {
  const { guest, bond } = patron;
  const [order, sleep] = [orderOf(turn, patron), sleepFrom(turn, patron, supply)];
  const tip = order?.supply === supply ? order.tip : undefined;
  const sober = !isTipsy(turn, guest);
  guest.supper[supply] += 1;
  deepenSleep(turn, guest, sleep);
  tell(turn, { type: 'served', name: guest.name, supply, tip, sleep, drunk: sober && isTipsy(turn, guest) });
  if (tip === undefined) return;
  pay(turn, turn.player.id, tip, 'tip');
  saveBond(turn, { ...bond, trust: bond.trust + 1, today: { ...bond.today, orders: bond.today.orders + 1 } });
  setFlag(turn, `${bond.npc}:served`);
  if (++shift.orders % turn.content.balance.serving.ordersPerPardon === 0) addSuspicion(turn, -1);
}

export const serving: Activity<'serving'> = {
  present(turn, tray, offer) {
    const patrons = patronsOf(turn, seatsFor(turn));
    const { holding, dish: dishId = '' } = tray;
    const dishes = dishesOf(turn);
    const dish = dishes.get(dishId);
    const hand = (shift: Shift, to: Patron[], supply: Supply): void => {
      for (const patron of to) serve(turn, shift, patron, supply);
      if (supply === 'stew') shift.bowls += 1;
      tray.holding = holding && holding.count > 1 ? { supply, count: holding.count - 1 } : undefined;
    };

    const customers = patrons.map((patron): Customer => {
      const order = orderOf(turn, patron);
      const terms = { id: `serve-${patron.guest.id}`, corner: patron.corner };
      if (dish && hasAppetite(turn, patron)) {
        const chore = offerChore(turn, offer, terms, () => serveDish(turn, patron, dishId, dish));
        return { ...patron.view, order, serve: chore && { ...chore, sleep: dish.sleep } };
      }
      if (!holding || holding.supply === 'wood') return { ...patron.view, order };
      const { supply } = holding;
      const sleep = sleepFrom(turn, patron, supply);
      const welcome = sleep > 0 || order?.supply === supply;
      const chore = welcome ? offerChore(turn, offer, terms, (shift) => hand(shift, [patron], supply)) : undefined;
      return { ...patron.view, order, serve: chore && { ...chore, sleep } };
    });

    const room = viewRoom(turn, customers);
    const fetch = SUPPLIES.map((supply) => {
      const count = Math.min(
        turn.content.balance.serving.carries[supply],
        supply === 'stew' ? room.pot.left : Infinity,
      );
      const inHand = holding?.supply === supply ? holding.count : 0;
      const take = (): void => {
        Object.assign(tray, { holding: { supply, count }, dish: undefined });
        tell(turn, { type: 'fetched', supply, count });
      };
      const terms = { id: `fetch-${supply}`, corner: KEPT_AT[supply] };
      return [supply, count > inHand ? offerChore(turn, offer, terms, take) : undefined];
    });

    const plated = [...dishes]
      .filter(([id]) => id !== dishId)
      .map(([id, each]) => {
        const take = (): void => void Object.assign(tray, { holding: undefined, dish: id });
        return { ...each, fetch: offerChore(turn, offer, { id: `plate-${id}` }, take) };
      });

    // One armful warms everyone at the hearth, and answers everyone who has complained of the cold.
    const cold = patrons.filter((patron) => orderOf(turn, patron)?.supply === 'wood');
    const warmed = patrons.filter((p) => cold.includes(p) || (p.corner === 'hearth' && sleepFrom(turn, p, 'wood') > 0));
    const feedFire = (shift: Shift): void => {
      shift.stoked = true;
      tell(turn, { type: 'stoked' });
      hand(shift, warmed, 'wood');
    };
    const stoke = holding?.supply === 'wood' && offerChore(turn, offer, { id: 'stoke', corner: 'hearth' }, feedFire);
    const tips = cold.reduce((sum, patron) => sum + (orderOf(turn, patron)?.tip ?? 0), 0);
    return {
      kind: 'serving',
      ...room,
      // A bowl in hand is out of the pot, and goes back in if something else is picked up.
      pot: { ...room.pot, left: Math.max(room.pot.left - (holding?.supply === 'stew' ? holding.count : 0), 0) },
      holding,
      dish,
      dishes: plated,
      fetch: Object.fromEntries(fetch),
      stoke: stoke ? { ...stoke, tips, warms: warmed.length } : undefined,
      back: offer('back', () => back(turn)),
    };
  },
};
