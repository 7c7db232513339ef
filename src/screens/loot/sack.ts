import type { GameEvent } from '../../game/core/context.ts';
import type { SackView } from '../../game/loot/sack.ts';
import { narrate } from '../news.ts';
import { control, type Screen } from '../screen.ts';
import { t } from '../text.ts';
import { capital, coins, listed, roomName, WEIGHTS, worth } from '../words.ts';
import { carriedName, inventoryLine, sackAlt, shelve } from './shelf.ts';

export function sackScreen(view: SackView, events: GameEvent[]): Screen {
  const { things, inHand } = view;
  const picks = things.map((thing, i) =>
    control(thing.pick, `${i + 1}. ${capital(carriedName(thing))}`, {
      description: `${worth(thing.item)} · ${WEIGHTS[thing.item.weight]}`,
    }),
  );
  return {
    tone: 'calm',
    title: t`Your sack`,
    picture: { scene: { kind: 'pile', inside: 'sack', things: shelve(things) }, alt: sackAlt(things) },
    lines: [
      narrate(events),
      inventoryLine(things),
      inHand &&
        t`> **${capital(inHand.item.name)}**, ${WEIGHTS[inHand.item.weight]}, ${worth(inHand.item)}. *${inHand.item.look}*`,
      inHand?.fits && t`> It opens the strongbox of ${inHand.fits.guest}, in ${roomName(inHand.fits.room)}.`,
      t`❤️ ${view.health.health}/${view.health.full}${view.worn.length > 0 && ` · Equipped: ${listed(view.worn.map(({ item }) => item.name))}`}`,
      t`-# ${things.length}/${view.holds} things, worth ${coins(view.worth)} · ${coins(view.coins)} in your purse`,
    ],
    menus: [
      { placeholder: 'Look at…', options: picks },
      {
        placeholder: 'Sort, or take off…',
        options: [
          ...view.sorts.map(({ by, sort }) => control(sort, `Sort by ${by}`)),
          ...view.worn.map(({ item, remove }) => control(remove, `Take off the ${item.name}`)),
        ],
      },
    ],
    rows: [
      [
        control(inHand?.untie, `${inHand?.item.opens} it`, { emoji: '🧵', style: 'primary' }),
        control(inHand?.read, 'Read it', { emoji: '📜', style: 'primary' }),
        control(inHand?.equip, 'Equip it', { style: 'primary' }),
        control(inHand?.eat, 'Eat it', { style: 'primary' }),
        control(inHand?.discard, 'Throw it away', { style: 'danger' }),
      ],
      [control(view.fence, 'See the fence', { emoji: '💰' }), control(view.back, 'Back to the kitchen')],
    ],
  };
}
