import type { GameEvent } from '../../game/core/context.ts';
import type { FistView, RingView } from '../../game/theft/hands.ts';
import { type Control, control, type Maybe, type Screen } from '../screen.ts';
import { type Text, t } from '../text.ts';
import { capital, firstName, risky, WEIGHTS, worth } from '../words.ts';
import { bedPicture, prized } from './bedside.ts';
import {
  fullSackLine,
  holdButton,
  type InRoom,
  kitchenButton,
  meterLines,
  roomMetersOf,
  sackButton,
  toneOf,
} from './frame.ts';

function waysOn(view: InRoom<RingView | FistView>): Maybe<Control>[] {
  const back = control(view.place.back, 'Bedside', { emoji: '🛏️' });
  return [holdButton(view), back, view.sack.count >= view.sack.holds && sackButton(view), kitchenButton(view)];
}

export function ringScreen(view: InRoom<RingView>, news: Maybe<Text>, events: GameEvent[]): Screen {
  const { place, sleeper } = view;
  const { item, eased } = place;
  const position =
    eased === 1 ? 'over the knuckle' : eased > 0 ? 'part of the way to the knuckle' : 'tight at the root of the finger';
  const lastTwist = events.find((event) => event.type === 'twisted')?.way;
  return {
    tone: toneOf(view),
    title: t`${firstName(sleeper.name)}'s ${item.name}\n-# ${place.prize && '✨ The prize · '}${worth(item)}`,
    picture: {
      scene: { kind: 'ring', meters: roomMetersOf(view), ring: prized(place), eased, lastTwist },
      alt: `A sleeping hand, close up. The ${item.name} is ${position}.`,
    },
    lines: [
      news || t`*${item.look}* Twist it, and feel how it gives.`,
      t`It is ${position}.`,
      fullSackLine(view),
      ...meterLines(view),
    ],
    rows: [
      [
        risky(place.left, 'Twist left', { emoji: '↩️' }),
        risky(place.right, 'Twist right', { emoji: '↪️' }),
        risky(place.pull, 'Pull', { emoji: '💍', style: eased === 1 ? 'primary' : 'danger' }),
      ],
      waysOn(view),
    ],
  };
}

export function fistScreen(view: InRoom<FistView>, news: Maybe<Text>): Screen {
  const { place, sleeper } = view;
  const { item, swaps } = place;
  const advice =
    swaps[0]?.off === 0
      ? 'Slip in something that weighs the same, and the hand will never know.'
      : 'Nothing in your sack weighs the same. Any junk of that weight would do.';
  const options = swaps.map(({ item: decoy, off, swap }) =>
    risky(swap, `${capital(decoy.name)}, ${worth(decoy)}`, {
      description: off === 0 ? 'the same weight' : WEIGHTS[decoy.weight],
    }),
  );
  return {
    tone: toneOf(view),
    title: t`${firstName(sleeper.name)}'s fist\n-# ${place.prize && '✨ The prize · '}${item.name} · ${worth(item)}`,
    picture: bedPicture(view, place.bed),
    lines: [news, t`The ${item.name} is **${WEIGHTS[item.weight]}**. ${advice}`, ...meterLines(view)],
    menus: [{ placeholder: 'Swap it for…', options }],
    rows: [[risky(place.prise, 'Prise it out', { style: 'danger' })], waysOn(view)],
  };
}
