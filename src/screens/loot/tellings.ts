import type { Tellings } from '../screen.ts';
import { secretLine } from '../secrets.ts';
import { t } from '../text.ts';
import { a, coins, counted, listed, worth } from '../words.ts';

export const lootTellings = {
  untied: ({ name, contents }) => {
    const inside = listed(contents.map((item) => `${a(item.name)} (${worth(item)})`));
    return t`Inside the ${name}: **${inside || 'nothing'}**.`;
  },
  read: ({ name, text, secret }) =>
    t`The ${name} reads:\n> ${text.trim().replaceAll(/\s+/g, ' ')}\n${secret && t`A note in the margin gives something away.\n${secretLine(secret)}`}`,
  discarded: ({ name }) => t`The ${name} goes on the midden.`,
  sold: ({ names, coins: paid }) =>
    t`Sold: ${names.length > 3 ? counted(names.length, 'thing') : listed(names.map(a))}, for **${coins(paid)}**.`,
  paid: ({ coins: paid }) => t`\n💰 You ${paid > 0 ? 'gain' : 'part with'} **${coins(Math.abs(paid))}**.`,
  handed: ({ names, to }) => t`\n🎒 You ${to === 'player' ? 'are given' : 'hand over'} **${listed(names.map(a))}**.`,
} satisfies Partial<Tellings>;

export const lootRefusals = {
  'bad-quantity': t`That takes a whole number, of one or more, so nothing happened.`,
  'too-dear': t`There are not that many coins to be had, so nothing happened.`,
  'too-few': t`There are not that many in the sack, so nothing happened.`,
  'no-room': t`There is no room in the sack for that, so nothing happened.`,
};
