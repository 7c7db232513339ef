// Events, told in sentences.
import type { Events, GameEvent } from '../game/core/context.ts';
import type { Reason } from '../game/core/offers.ts';
import { joined, type Text, t } from './text.ts';
import { a, capital, coins, counted, listed, secretLine, worth } from './words.ts';

const FEELS: Record<Events['twisted']['feel'], string> = {
  bites: 'It bites into the finger and slips back. Not that way.',
  'runs-on': 'It gives, and wants to keep going.',
  catches: 'It gives, then catches hard. It will go no further that way.',
  free: 'It rides up over the knuckle. Pull while the sleep is deep.',
};

const UNCOVERED: Record<Events['uncovered']['spot'], { doing: string; bare: string; where?: string }> = {
  chest: { doing: 'You fold the blanket down.', bare: 'The nightshirt is buttoned to the throat.' },
  neck: { doing: 'You undo the nightshirt.', bare: 'Nothing but neck.', where: 'lies against the skin' },
  finger: { doing: 'The blanket slides off one hand.', bare: 'No ring.', where: 'sits on the third finger' },
  fist: { doing: 'The blanket slides off the other hand.', bare: 'It is empty.', where: 'is gripped in it' },
  pillow: { doing: 'You slide a hand under the pillow.', bare: 'Crumbs.', where: 'is there' },
};

const TELLINGS: { [K in keyof Events]: (event: Events[K]) => Text | undefined } = {
  entered: ({ tells, wary }) =>
    joined(['You ease the door shut behind you.', ...tells, wary && 'This one went to bed expecting thieves.'], ' '),
  held: ({ regained }) => t`You hold still. ${regained > 0 ? 'The breathing slows.' : 'The candle burns.'}`,
  opened: ({ opens }) => t`${opens}`,
  unlocked: ({ name }) => t`The key turns in the ${name}.`,
  moved: ({ name, sound }) => t`The ${name} ${sound}.`,
  took: ({ item, prize, sound, gave }) => {
    const how = gave ? `The fingers close on your ${gave} instead.` : `It ${sound}.`;
    return t`${prize && '✨ The prize! '}You take the **${item.name}** (${worth(item)}). ${how}${(prize || item.value > 10) && t` *${item.look}*`}`;
  },
  left: ({ name }) => t`You nudge the ${name} under the bed.`,
  found: ({ names, glimpses }) => {
    const clear = names.length > 0 && t`You uncover **${listed(names.map(a))}**.`;
    return joined([clear, glimpses > 0 && 'Something else is down there.'], ' ');
  },
  uncovered: ({ spot, item }) => {
    const { doing, bare, where } = UNCOVERED[spot];
    return t`${doing} ${item ? t`**${capital(a(item.name))}** ${where}.` : bare}`;
  },
  twisted: ({ way, feel }) => t`You twist it ${way}. **${FEELS[feel]}**`,
  rolled: ({ off }) => t`${off ? 'The sleeper rolls off the pillow.' : 'The sleeper rolls back on to the pillow.'}`,
  tidied: () => t`You buckle the bags and smooth the blanket. Nobody was ever here.`,
  'dog-stirred': () => t`🐕 **Down in the yard, the dog lifts its head.** Any noise may now bring the watchman.`,
  woke: ({ cry }) => t`**“${cry}”**`,
  'outing-ended': () => undefined,
  untied: ({ name, contents }) => {
    const inside = listed(contents.map((item) => `${a(item.name)} (${worth(item)})`));
    return t`Inside the ${name}: **${inside || 'nothing'}**.`;
  },
  read: ({ name, text, secret }) =>
    t`The ${name} reads:\n> ${text.trim().replaceAll(/\s+/g, ' ')}\n${secret && t`A note in the margin gives something away.\n${secretLine(secret)}`}`,
  discarded: ({ name }) => t`The ${name} goes on the midden.`,
  sold: ({ names, coins: paid }) =>
    t`Sold: ${names.length > 3 ? counted(names.length, 'thing') : listed(names.map(a))}, for **${coins(paid)}**.`,
};

function telling<K extends keyof Events>(event: GameEvent<K>): Text | undefined {
  return TELLINGS[event.type](event);
}

export function narrate(news: GameEvent[]): Text | undefined {
  return joined(news.map(telling), ' ');
}

export const REFUSALS: Record<Exclude<Reason, 'busy'>, Text> = {
  stale: t`That control was out of date, so nothing happened. This is how things stand.`,
  gone: t`Things have changed, and that can no longer be done. It cost you nothing.`,
  riskier: t`That has just become riskier, so you held back. Look at the odds again.`,
  'purse-full': t`Your purse cannot hold that much, so nothing was sold.`,
};
