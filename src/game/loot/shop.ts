// A shop, which is plain data. Each player has its whole stock to themselves, afresh each dawn.

import type { Person } from '../../content/schema/people.ts';
import type { Shop } from '../../content/schema/shops.ts';
import { draw } from '../core/chance.ts';
import { sackOf, type Thing } from '../core/containers.ts';
import { type Activity, type EffectTable, type Turn, tell } from '../core/context.ts';
import { describe, type ItemView, itemOf } from '../core/items.ts';
import { holds } from '../core/language.ts';
import { coinsOf, mint, pay } from '../core/ledger.ts';
import type { Offer, Offerer } from '../core/offers.ts';
import { back, divert } from '../core/stack.ts';
import { wordsIn } from '../core/words.ts';
import { equip, wornIn } from '../fight/body.ts';
import { did } from '../goals/deeds.ts';
import { addCandles, candlesOf } from '../world/candles.ts';
import { dayOf, dueAt, morningOf } from '../world/clock.ts';
import { staff } from '../world/guests.ts';
import { type Errand, offerErrands } from './errands.ts';
import { roomInSack } from './handling.ts';
import { drawnToday, drawRation } from './rations.ts';
import { type Paging, type Portion, paged, portions } from './stacks.ts';
import { type Virtues, virtuesOf } from './using.ts';

const PAGE = 12;

export interface WareView {
  item: ItemView;
  virtues: Virtues;
  price: number;
  left: number;
  worn: boolean;
  pick: Offer;
}

interface Purchases {
  /** One, and as many as can be had. */
  buy: Portion[];
  wear?: Offer;
  /** Why there is neither. */
  obstacle?: 'worn' | 'stock' | 'coins' | 'room';
}

export interface ShopView {
  kind: 'shop';
  /** Absent if the content no longer has it. */
  shop?: { name: string; greeting: string };
  keeper: Person;
  coins: number;
  wares: WareView[];
  paging: Paging;
  chosen?: WareView & Purchases;
  candle?: { price: number; held: number; buy?: Offer };
  restocksAt: number;
  errands: Errand[];
  back: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    shop: { state: { shop: string; ware?: string; page?: number }; view: ShopView };
  }
  interface Events {
    bought: { item: ItemView; count: number; coins: number };
    'bought-candle': { coins: number };
  }
}

/** The price is in each id, so that nobody pays one that they were not shown. */
function offerPurchases(turn: Turn, shop: string, { item, price, left, worn }: WareView, offer: Offerer): Purchases {
  const { gear, story } = itemOf(turn, { item: item.id });
  const buy = (count: number): Thing[] => {
    pay(turn, turn.player.id, -price * count, 'purchase');
    drawRation(turn, `${shop}:${item.id}`, count);
    tell(turn, { type: 'bought', item, count, coins: price * count });
    did(turn, 'buy', item.id, count);
    return Array.from({ length: count }, () => mint(turn, item.id, sackOf(turn), 'purchase', { origin: 'bought' }));
  };
  const affordable = Math.floor(coinsOf(turn, turn.player.id) / price);
  const most = Math.min(left, affordable, story ? 1 : roomInSack(turn));
  const wearable = gear && !worn && left > 0 && affordable > 0 && (most > 0 || !wornIn(turn, gear.slot));
  const obstacle = left === 0 ? (worn ? 'worn' : 'stock') : affordable === 0 ? 'coins' : 'room';
  return {
    buy: portions(offer, `buy-${price}`, [Math.min(most, 1), most], buy),
    wear: wearable ? offer(`wear-${price}`, () => equip(turn, buy(1)[0] as Thing)) : undefined,
    obstacle: most > 0 || wearable ? undefined : obstacle,
  };
}

function offerCandle(turn: Turn, bought: number, offer: Offerer): ShopView['candle'] {
  const { candle, dearer } = turn.content.balance.shops;
  const price = candle + dearer * bought;
  const buy = (): void => {
    pay(turn, turn.player.id, -price, 'purchase');
    drawRation(turn, 'candle');
    addCandles(turn, 1);
    tell(turn, { type: 'bought-candle', coins: price });
    did(turn, 'buy');
  };
  const affordable = price <= coinsOf(turn, turn.player.id);
  return { price, held: candlesOf(turn).count, buy: affordable ? offer(`candle-${price}`, buy) : undefined };
}

export const shop: Activity<'shop'> = {
  present(turn, state, offer) {
    const data = turn.content.shops.get(state.shop);
    const [drawn, day, wearing] = [drawnToday(turn), dayOf(turn.inn.tick), wordsIn(turn.player.gear)];
    const viewWare = ({ item, price, stock }: Shop['wares'][number]): WareView => ({
      item: describe(turn, { item }),
      virtues: virtuesOf(turn, item),
      price,
      left: Math.max(stock - (drawn.get(`${state.shop}:${item}`) ?? 0), 0),
      worn: wearing.includes(item),
      pick: offer(`ware-${item}`, () => Object.assign(state, { ware: item })),
    });
    const [shown, paging] = paged(data?.wares.filter(({ when }) => holds(turn, when)) ?? [], PAGE, state, offer);
    const wares = shown.map(viewWare);
    const chosen = wares.find(({ item }) => item.id === state.ware);
    return {
      kind: 'shop',
      shop: data && { name: data.name, greeting: draw(data.greetings, day) },
      keeper: turn.content.people.get(data?.keeper ?? '') ?? staff(turn, 'fence'),
      coins: coinsOf(turn, turn.player.id),
      wares,
      paging,
      chosen: chosen && { ...chosen, ...offerPurchases(turn, state.shop, chosen, offer) },
      candle: data?.candles ? offerCandle(turn, drawn.get('candle') ?? 0, offer) : undefined,
      restocksAt: dueAt(turn.inn, morningOf(day + 1)),
      errands: offerErrands(turn, `shop-${state.shop}`, offer),
      back: offer('back', () => back(turn)),
    };
  },
};

export const shopEffects = {
  shop: { apply: (turn, id) => divert(turn, { kind: 'shop', state: { shop: id } }) },
} satisfies Partial<EffectTable>;
