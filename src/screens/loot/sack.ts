import type { GameEvent } from '../../game/core/context.ts';
import type { Action, InHand } from '../../game/loot/in-hand.ts';
import type { SackView } from '../../game/loot/sack.ts';
import type { Hindrance } from '../../game/loot/using.ts';
import { reasonFor } from '../dialog/dialog.ts';
import { narrate } from '../news.ts';
import { type Control, control, type Maybe, type Menu, type Screen } from '../screen.ts';
import { joined, moment, type Text, t } from '../text.ts';
import { capital, coins, listed, roomName, WEIGHTS, worth } from '../words.ts';
import { pageButtons } from './counter.ts';
import { entryName, inventoryLine, sackAlt, shelve } from './shelf.ts';
import { virtueLines } from './virtues.ts';

const EMOJI: Record<Action['verb'], string> = {
  open: '👜',
  untie: '🧵',
  use: '✨',
  equip: '🧥',
  read: '📜',
  eat: '🍴',
};

function actionControl(action: Action, object: string, style?: Control['style']): Control {
  return { action, label: `${action.wording ?? capital(action.verb)} ${object}`, emoji: EMOJI[action.verb], style };
}

function hindranceLine(hindrance: Hindrance): Text {
  return 'inForce' in hindrance
    ? t`> One is at work already, and a second would add nothing.`
    : t`> 🔒 No use just now: ${reasonFor(hindrance)}.`;
}

function inHandLines({ item, virtues, fits, hotUntil, hindrance, story, drop }: InHand): Maybe<Text>[] {
  const kept = story ? t`-# It takes no room, and cannot be sold or lost.` : t`-# It cannot be passed on, only sold.`;
  return [
    t`> **${capital(item.name)}**, ${WEIGHTS[item.weight]}${!story && `, ${worth(item)}`}. *${item.look}*`,
    ...virtueLines(virtues),
    fits && t`> It opens the strongbox of ${fits.guest}, in ${roomName(fits.room)}.`,
    hotUntil !== undefined && t`> 🔥 Hot: the fence pays less, and the bank refuses it. It cools ${moment(hotUntil)}.`,
    hindrance && hindranceLine(hindrance),
    drop.length > 0 ? t`-# To make a gift of it, \`/trade\` with someone and ask for nothing back.` : kept,
  ];
}

function inHandMenu({ item, count, pack, drop }: InHand): Menu {
  const share = (n: number): string => (count === 1 ? 'it' : n === count ? `all ${n}` : `${n}`);
  return {
    placeholder: pack.length > 0 ? 'Pack it, or drop it…' : `Drop the ${item.name}…`,
    options: [
      ...pack.map((each) => control(each, `Put ${share(each.count)} in the ${each.into}`, { emoji: '👜' })),
      ...drop.map((each) => control(each, `Drop ${share(each.count)}`, { description: 'Anyone may pick it up' })),
    ],
  };
}

function choresMenu({ things, sorts, worn }: SackView): Menu {
  return {
    placeholder: 'Use, sort or take off…',
    options: [
      ...things.map(({ usual, item }, i) => usual && actionControl(usual, `${i + 1}. ${item.name}`)),
      ...sorts.map(({ by, sort }) => control(sort, `Sort by ${by}`)),
      ...worn.map(({ item, remove }) => control(remove, `Take off the ${item.name}`)),
    ],
  };
}

function personLine({ health, worn, sets, boosts }: SackView): Maybe<Text> {
  const parts = [
    t`❤️ Health ${health.health}/${health.full}`,
    worn.length > 0 && `Equipped: ${listed(worn.map(({ item }) => item.name))}`,
    ...sets.map((set) => t`**${capital(set)}**`),
    boosts.length > 0 && `✨ For your next outing: ${listed(boosts)}`,
  ];
  return joined(parts, ' · ');
}

export function sackScreen(view: SackView, events: GameEvent[]): Screen {
  const { things, inHand, bag } = view;
  const picks = things.map((thing, i) =>
    control(thing.pick, `${i + 1}. ${capital(entryName(thing))}`, {
      description: `${thing.story ? 'yours to keep' : worth(thing.item)} · ${WEIGHTS[thing.item.weight]}`,
    }),
  );
  const holder = bag?.name ?? 'sack';
  const full = view.count >= view.holds && ' (full)';
  return {
    tone: 'calm',
    title: t`Your ${holder}`,
    picture: {
      scene: { kind: 'pile', inside: bag ? 'satchel' : 'sack', things: shelve(things) },
      alt: sackAlt(things, bag && `Your ${bag.name}`),
      told: true,
    },
    lines: [
      narrate(events),
      inventoryLine(things, holder),
      ...(inHand ? inHandLines(inHand) : [personLine(view)]),
      t`-# ${view.count}/${view.holds} things${full}, worth ${coins(view.worth)} · 💰 ${coins(view.coins)}`,
    ],
    menus: [{ placeholder: 'Look at…', options: picks }, inHand ? inHandMenu(inHand) : choresMenu(view)],
    rows: [
      inHand
        ? [
            ...inHand.actions.map((action, i) => actionControl(action, 'it', i === 0 ? 'primary' : undefined)),
            control(inHand.unpack, 'Take it out'),
            control(inHand.putBack, 'Put it back'),
          ]
        : pageButtons(view.paging),
      [
        bag ? control(bag.close, 'Close the bag') : control(view.fence, 'See the fence', { emoji: '💰' }),
        control(view.back, 'Back to the kitchen'),
      ],
    ],
  };
}
