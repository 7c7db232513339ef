import type { Events } from '../../game/core/context.ts';
import type { Tellings } from '../screen.ts';
import { joined, t } from '../text.ts';
import { a, capital, firstName, listed, worth } from '../words.ts';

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

export const theftTellings = {
  entered: ({ tells, wary }) =>
    joined(['You ease the door shut behind you.', ...tells, wary && 'This one went to bed expecting thieves.'], ' '),
  held: ({ regained }) => t`You hold still. ${regained > 0 ? 'The breathing slows.' : 'The candle burns.'}`,
  opened: ({ opens }) => t`${opens}`,
  unlocked: ({ name, picked }) => t`${picked ? 'Your picks click' : 'The key turns'} in the ${name}.`,
  moved: ({ name, sound }) => t`The ${name} ${sound}.`,
  took: ({ item, prize, sound, gave, pouched }) => {
    if (pouched) return t`The **${item.name}** goes in the crew's pouch, for any of you to use.`;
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
  'made-good': ({ name }) => t`${firstName(name)} will think it fell there, and miss nothing at dawn.`,
  'may-miss': ({ name, odds, untidy }) =>
    t`\n-# ${firstName(name)} is ${odds}% likely to notice at dawn${untidy && ', with the room left in a mess'}.`,
} satisfies Partial<Tellings>;
