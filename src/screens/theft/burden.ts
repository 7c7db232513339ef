import type { BurdenView } from '../../game/theft/burden.ts';
import type { OutingView } from '../../game/theft/outing.ts';
import { carriedName, inventoryLine, sackAlt, shelve } from '../loot/shelf.ts';
import { control, type Maybe, type Screen } from '../screen.ts';
import { type Text, t } from '../text.ts';
import { capital, risky, WEIGHTS, worth } from '../words.ts';
import { kitchenButton, meterLines, metersOf, toneOf } from './frame.ts';

export function burdenScreen(view: OutingView<BurdenView>, news: Maybe<Text>): Screen {
  const { things, back } = view.place;
  const leaving = things.map((thing, i) =>
    control(thing.leave, `${i + 1}. ${capital(carriedName(thing))}, ${worth(thing.item)}`, {
      description: `free · ${WEIGHTS[thing.item.weight]}`,
    }),
  );
  const opening = things.flatMap(({ item, untie, read }, i) => [
    risky(untie, `${item.opens} ${i + 1}. ${item.name}`, { emoji: '🧵' }),
    risky(read, `Read ${i + 1}. ${item.name}`, { emoji: '📜' }),
  ]);
  return {
    tone: toneOf(view),
    title: t`Your sack`,
    picture: {
      scene: { kind: 'pile', inside: 'sack', things: shelve(things), meters: metersOf(view) },
      alt: sackAlt(things),
      told: true,
    },
    lines: [news, inventoryLine(things), ...meterLines(view)],
    menus: [
      { placeholder: 'Leave something behind…', options: leaving },
      { placeholder: 'Open or read (free in the kitchen)…', options: opening },
    ],
    rows: [[control(back, 'Back to work', { style: 'primary' }), kitchenButton(view)]],
  };
}
