// What a player does between outings: talking, shopping, banking, looking for stars, and the grounds.
import type { View } from '../src/game/core/context.ts';
import type { Offer } from '../src/game/core/offers.ts';
import type { BankView } from '../src/game/loot/bank.ts';
import type { FenceView } from '../src/game/loot/fence.ts';
import type { ShopView } from '../src/game/loot/shop.ts';
import { work } from './evening.ts';
import { best, chooseLog, pursue, strollTo } from './grounds.ts';
import type { Seat } from './table.ts';

const [YARD, CELLAR] = ['Out to the yard', 'Down to the cellar'];
const GRAVEYARD = [YARD, 'the lych-gate', 'through'];

/** The way from the kitchen to each map, and to the work that there is in the grounds. */
export const WAYS = [[], [YARD], [CELLAR], GRAVEYARD, ['the back stairs', 'through']];
export const GROUNDS = {
  fish: [YARD, 'the jetty', 'Fish'],
  forage: [YARD, 'the hedge', 'Forage'],
  win: [...GRAVEYARD, 'the old graves', 'See who is up'],
};

/** Returns a test of whether they have since done it so many times. */
export function doing(seat: Seat, deed: string, times = 1): () => boolean {
  const before = seat.tally(deed);
  return () => seat.tally(deed) >= before + times;
}

/** Says each thing once, in order, but a `preferred` one first, and nothing that costs. */
export function converse(seat: Seat, preferred: string[] = []): void {
  const said = new Set<string>();
  pursue(seat, (view) => {
    if (view.kind !== 'dialog') return undefined;
    const fresh = view.responses.filter(({ say, price }) => say && price === 0 && !said.has(say.id));
    const move = (fresh.find(({ text }) => preferred.includes(text)) ?? fresh[0])?.say;
    if (move) said.add(move.id);
    return move ?? view.onward ?? view.leave;
  });
}

/** Goes to each place on one map, and to whatever sparkles on the way. */
export function explore(seat: Seat, way: string[]): void {
  const seen = new Set<string>();
  strollTo(seat, ...way);
  pursue(seat, (view) => {
    if (view.kind !== 'stroll') return undefined;
    seen.add(view.here?.name ?? '');
    return view.stops.find(({ sort, name }) => sort === 'star' || (sort === 'place' && !seen.has(name)))?.go;
  });
}

export interface Upgrade {
  item: string;
  price: number;
  /** The id of the way to its shop. */
  shop: string;
}

function enterShop(seat: Seat, id: string): ShopView {
  const { view } = seat.report;
  const { errands } = view.kind === 'shop' ? view : (seat.goTo('fence').view as FenceView);
  const way = errands.find((errand) => errand.id === id);
  return (way ? seat.make(way).view : view) as ShopView;
}

/** All the gear that is for sale, the cheapest first. */
export function windowShop(seat: Seat): Upgrade[] {
  const shops = (seat.goTo('fence').view as FenceView).errands.filter(({ to }) => to === 'shop');
  return shops
    .flatMap(({ id: shop }) =>
      enterShop(seat, shop).wares.flatMap(({ item, price, virtues }) =>
        virtues.worn ? [{ item: item.id, price, shop }] : [],
      ),
    )
    .sort((a, b) => a.price - b.price);
}

export function buy(seat: Seat, { item, shop }: Upgrade): boolean {
  const ware = enterShop(seat, shop).wares.find((each) => each.item.id === item);
  const wear = ware && (seat.make(ware.pick).view as ShopView).chosen?.wear;
  return wear !== undefined && !seat.make(wear).refused;
}

export function buyCandle(seat: Seat, most: number): boolean {
  const { candle } = enterShop(seat, 'shop-chandler');
  return candle?.buy !== undefined && candle.price <= most && !seat.make(candle.buy).refused;
}

export function bank(seat: Seat): void {
  const [least] = (seat.goTo('bank').view as BankView).payIn;
  if (least) seat.make(least);
}

/** Cooks one potful of something to serve. Returns whether it could. */
export function cook(seat: Seat): boolean {
  const { view } = seat.goTo('cooking');
  const dish = view.kind === 'cooking' ? view.recipes.find(({ short, dish }) => short === 0 && dish) : undefined;
  const done = doing(seat, 'cook');
  if (dish) pursue(seat, (each) => (each.kind === 'cooking' && !done() ? chooseLog(each, dish.item.name) : undefined));
  return done();
}

/** Returns whether there was one to serve. */
export function serveDish(seat: Seat): boolean {
  const served = doing(seat, 'dish');
  const choose = (view: View): Offer | undefined => {
    if (view.kind !== 'serving' || served()) return undefined;
    return view.dish ? best(view.patrons, ({ serve, mark }) => (serve ? 1 + +mark : 0))?.serve : view.dishes[0]?.fetch;
  };
  work(seat, ({ serve }) => serve, choose);
  return served();
}

/** Hires the first hand on the bench, or lets them go. */
export function toggleHand(seat: Seat): void {
  const { view } = seat.goTo('hiring');
  const toggle = view.kind === 'hiring' && view.hands[0]?.toggle;
  if (toggle) seat.make(toggle);
}
