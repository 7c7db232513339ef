import type { GameEvent } from '../../game/core/context.ts';
import type { ShopView, WareView } from '../../game/loot/shop.ts';
import { narrate } from '../news.ts';
import { control, type Maybe, type Screen } from '../screen.ts';
import { joined, moment, type Text, t } from '../text.ts';
import { capital, coins, counted } from '../words.ts';
import { errandControl, pageButtons } from './counter.ts';
import { sackAlt, shelve } from './shelf.ts';
import { virtueLines, virtuesInBrief } from './virtues.ts';

const statusOf = ({ worn, left }: WareView): Maybe<string> => (worn ? 'equipped' : left === 0 && 'sold out');

function chosenLines({ chosen, coins: purse, restocksAt }: ShopView): Maybe<Text>[] {
  if (!chosen) return [];
  const { item, price, left, obstacle } = chosen;
  const obstacles = {
    worn: t`You have it on.`,
    stock: t`Sold out. There will be more ${moment(restocksAt)}.`,
    coins: t`You are ${coins(price - purse)} short.`,
    room: t`Your sack has no room for it.`,
  };
  return [
    t`> **${capital(item.name)}**, ${coins(price)}${left > 1 && ` (${left} left today)`}. *${item.look}*`,
    ...virtueLines(chosen.virtues),
    obstacle && obstacles[obstacle],
  ];
}

export function shopScreen(view: ShopView, events: GameEvent[]): Screen {
  const { shop, keeper, wares, chosen, candle } = view;
  const bought = events.some(({ type }) => type === 'bought' || type === 'bought-candle');
  const options = wares.map((ware, i) =>
    control(ware.pick, `${i + 1}. ${capital(ware.item.name)}, ${statusOf(ware) || coins(ware.price)}`, {
      description: virtuesInBrief(ware.virtues) || ware.item.look,
    }),
  );
  const prices = wares.map((ware, i) => t`**${i + 1}**\u00a0${ware.item.name}\u00a0(${statusOf(ware) || ware.price})`);
  const purchases = (chosen?.buy ?? []).map((each, i) =>
    control(each, `Buy${each.count > 1 ? ` ${each.count}` : ''} · ${coins(each.count * (chosen?.price ?? 0))}`, {
      style: i === 0 && !chosen?.wear ? 'primary' : undefined,
    }),
  );
  return {
    tone: bought ? 'good' : 'calm',
    title: t`${shop?.name ?? 'Closed down'}`,
    picture: {
      scene: {
        kind: 'fence',
        face: keeper.face,
        mood: bought ? 'pleased' : 'calm',
        things: shelve(wares),
        coins: view.coins,
      },
      alt: `${keeper.name} behind the counter. ${sackAlt(wares, 'The stock')}`,
    },
    lines: [
      narrate(events),
      !chosen && (shop ? t`${keeper.name}: “${shop.greeting}”` : t`The shutters are up, and no address was left.`),
      ...(chosen ? chosenLines(view) : [joined(prices, ' · ')]),
      t`💰 **${coins(view.coins)}** in your purse${candle && ` · 🕯️ ${counted(candle.held, 'candle')}`}`,
      candle && !chosen && t`-# A candle is ${coins(candle.price)}, and each makes the next dearer until dawn.`,
    ],
    menus: [
      { placeholder: 'Look at…', options },
      { placeholder: 'Go on to…', options: view.errands.map(errandControl) },
    ],
    rows: [
      [chosen && control(chosen.wear, `Buy and equip · ${coins(chosen.price)}`, { style: 'primary' }), ...purchases],
      [
        candle && control(candle.buy, `A candle · ${coins(candle.price)}`, { emoji: '🕯️' }),
        ...pageButtons(view.paging),
        control(view.back, 'Back'),
      ],
    ],
  };
}
