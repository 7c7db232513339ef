import type { GameEvent } from '../../game/core/context.ts';
import type { FenceView } from '../../game/loot/fence.ts';
import { narrate } from '../news.ts';
import { control, type Screen } from '../screen.ts';
import { t } from '../text.ts';
import { capital, coins } from '../words.ts';
import { carriedName, inventoryLine, sackAlt, shelve } from './shelf.ts';

function patter({ things, untieAll }: FenceView, sold: boolean): string {
  if (untieAll) return 'I do not buy parcels. Open them, and we shall both be surprised.';
  if (things.length === 0)
    return sold ? 'A pleasure. We have never met.' : 'I buy things. You appear to have brought a sack.';
  return things.some(({ item }) => item.value >= 30)
    ? 'Oh my. Do shut the door.'
    : 'Left to you by an aunt, I expect. They always are.';
}

export function fenceScreen(view: FenceView, events: GameEvent[]): Screen {
  const { fence, things, everything, junk } = view;
  const sold = events.some((event) => event.type === 'sold');
  const options = things.map((thing, i) =>
    control(thing.sell, `${i + 1}. ${capital(carriedName(thing))}, ${coins(thing.item.value)}`, {
      description: thing.item.look,
    }),
  );
  const all = everything?.count === things.length ? 'Sell everything' : 'Sell the rest';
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
    },
    lines: [
      narrate(events),
      t`“${patter(view, sold)}”`,
      things.length > 0 && inventoryLine(things),
      t`💰 **${coins(view.coins)}** in your purse`,
    ],
    menus: [{ placeholder: 'Sell one thing…', options }],
    rows: [
      [
        control(view.untieAll, 'Open the bundles', { emoji: '🧵', style: 'primary' }),
        everything &&
          control(everything, `${all} · ${coins(everything.coins)}`, { style: view.untieAll ? undefined : 'primary' }),
        junk && control(junk, `Sell the junk · ${coins(junk.coins)}`),
      ],
      [control(view.back, 'Back', { style: everything || view.untieAll ? undefined : 'primary' })],
    ],
  };
}
