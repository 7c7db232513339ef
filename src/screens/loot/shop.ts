import type { GameEvent } from '../../game/core/context.ts';
import type { ShopView, WareView } from '../../game/loot/shop.ts';
import { narrate } from '../news.ts';
import { control, type Maybe, type Screen } from '../screen.ts';
import { moment, type Text, t } from '../text.ts';
import { capital, coins, counted } from '../words.ts';
import { errandControl, pageButtons } from './counter.ts';
import { sackAlt, shelve } from './shelf.ts';
import { virtueLines, virtuesInBrief } from './virtues.ts';

const statusOf = ({ worn, left }: WareView): Maybe<string> => (worn ? 'equipped' : left === 0 && 'sold out');

/** The menu is the price list, so this only says whether it is worth opening. */
function meansLine({ wares, coins: purse }: ShopView): Maybe<Text> {
  const prices = wares.filter((ware) => !statusOf(ware)).map(({ price }) => price);
  const affordable = prices.filter((price) => price <= purse).length;
  if (prices.length === 0) return undefined;
  return affordable > 0
    ? t`You can afford **${affordable}** of the ${counted(prices.length, 'thing')} on show.`
    : t`Nothing on show is under **${coins(Math.min(...prices))}**. Looking is free.`;
}

function chosenLines({ chosen, coins: purse, restocksAt }: ShopView): Maybe<Text>[] {
  if (!chosen) return [];
  const { item, price, left, obstacle } = chosen;
  const obstacles = {
    worn: t`You have it on.`,
    stock: t`Sold out. There will be more ${moment(restocksAt)}.`,
    coins: t`You are ${coins(price - purse)} short. The fence buys loot.`,
    room: t`Your sack has no room for it. Sell something to the fence first.`,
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
      emoji: !statusOf(ware) && ware.price <= view.coins ? '💰' : undefined,
      description: capital(virtuesInBrief(ware.virtues)) || ware.item.look,
    }),
  );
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
      told: true,
    },
    lines: [
      narrate(events),
      !chosen && (shop ? t`${keeper.name}: “${shop.greeting}”` : t`The shutters are up, and no address was left.`),
      ...(chosen ? chosenLines(view) : [meansLine(view)]),
      t`💰 **${coins(view.coins)}** in your purse${candle && ` · 🕯️ ${counted(candle.held, 'candle')}`}`,
      candle && !chosen && t`-# A candle is ${coins(candle.price)}, and each makes the next dearer until dawn.`,
    ],
    menus: [
      { placeholder: chosen ? 'Look at something else…' : 'See the wares and prices…', options },
      { placeholder: 'Go on to…', options: view.errands.map(errandControl) },
    ],
    rows: [
      [chosen && control(chosen.wear, `Buy and equip · ${coins(chosen.price)}`, { style: 'primary' }), ...purchases],
      [
        candle && control(candle.buy, `A candle · ${coins(candle.price)}`, { emoji: '🕯️' }),
        ...pageButtons(view.paging),
        control(view.back, 'Back to the inn'),
      ],
    ],
  };
}
