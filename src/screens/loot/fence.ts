import type { GameEvent } from '../../game/core/context.ts';
import type { FenceView } from '../../game/loot/fence.ts';
import { narrate } from '../news.ts';
import { control, type Screen } from '../screen.ts';
import { moment, t } from '../text.ts';
import { capital, coins } from '../words.ts';
import { errandControl, pageButtons } from './counter.ts';
import { carriedName, inventoryLine, sackAlt, shelve } from './shelf.ts';

function patter({ things, untieAll }: FenceView, sold: boolean): string {
  if (untieAll) return 'I do not buy parcels. Open them, and we shall both be surprised.';
  if (!things.some(({ sell }) => sell))
    return sold ? 'A pleasure. We have never met.' : 'I buy things. You appear to have brought a sack.';
  if (things.some(({ hotUntil }) => hotUntil))
    return 'That one is still being looked for. I charge for the oven gloves.';
  return things.some(({ item }) => item.value >= 30)
    ? 'Oh my. Do shut the door.'
    : 'Left to you by an aunt, I expect. They always are.';
}

export function fenceScreen(view: FenceView, events: GameEvent[]): Screen {
  const { fence, things, everything, junk } = view;
  const sold = events.some((event) => event.type === 'sold');
  const options = things.flatMap(({ sell, sellAll, ...thing }, i) => [
    sell &&
      control(sell, `${i + 1}. ${capital(carriedName(thing))}, ${coins(sell.coins)}`, {
        description: thing.hotUntil ? `Hot: ${coins(thing.item.value)} once it has cooled` : thing.item.look,
      }),
    sellAll &&
      control(sellAll, `${i + 1}. All ${sellAll.count}, ${coins(sellAll.coins)}`, {
        description: capital(thing.item.name),
      }),
  ]);
  const coolsAt = things.find(({ hotUntil }) => hotUntil)?.hotUntil;
  const all = everything?.whole ? 'Sell everything' : 'Sell the rest';
  return {
    tone: sold ? 'good' : 'calm',
    title: t`${fence.name}, the fence`,
    picture: {
      scene: {
        kind: 'fence',
        face: fence.face,
        mood: sold ? 'pleased' : 'wary',
        things: shelve(things),
        coins: view.coins,
      },
      alt: `${fence.name} behind his counter. ${sackAlt(things)}`,
      told: true,
    },
    lines: [
      narrate(events),
      t`“${patter(view, sold)}”`,
      things.length > 0 && inventoryLine(things),
      coolsAt !== undefined && t`-# 🔥 A fresh prize is **hot**, and fetches less. Yours cools ${moment(coolsAt)}.`,
      t`💰 **${coins(view.coins)}** in your purse`,
    ],
    menus: [
      { placeholder: 'Sell one thing, or one kind…', options },
      { placeholder: 'The shops and the bank…', options: view.errands.map(errandControl) },
    ],
    rows: [
      [
        control(view.untieAll, 'Open the bundles', { emoji: '🧵', style: 'primary' }),
        everything &&
          control(everything, `${all} · ${coins(everything.coins)}`, { style: view.untieAll ? undefined : 'primary' }),
        junk && control(junk, `Sell the junk · ${coins(junk.coins)}`),
      ],
      [
        control(view.haggle, 'Haggle'),
        ...pageButtons(view.paging),
        control(view.back, 'Back to the inn', { style: everything || view.untieAll ? undefined : 'primary' }),
      ],
    ],
  };
}
