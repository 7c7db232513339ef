import type { Ploy } from '../../game/loot/bargain.ts';
import type { Tellings } from '../screen.ts';
import { secretLine } from '../secrets.ts';
import { t } from '../text.ts';
import { a, coins, counted, listed, worth } from '../words.ts';
import { several } from './shelf.ts';

const HAGGLES: Record<Ploy, Record<'won' | 'lost', string>> = {
  flatter: {
    won: '“One does try,” he says, and miscounts in your favour.',
    lost: '“How kind,” he says, and finds a scratch.',
  },
  leave: {
    won: 'You have one foot on the stairs when he coughs.',
    lost: 'He lets you get all the way up the stairs, and charges for the way back.',
  },
};

function goods(names: string[]): string {
  const kinds = [...Map.groupBy(names, (name) => name)].map(([name, { length }]) => several(name, length));
  return kinds.length > 3 ? counted(names.length, 'thing') : listed(kinds);
}

export const lootTellings = {
  untied: ({ name, contents }) => {
    const inside = listed(contents.map((item) => `${a(item.name)} (${worth(item)})`));
    return t`Inside the ${name}: **${inside || 'nothing'}**.`;
  },
  read: ({ name, text, secret }) =>
    t`The ${name} reads:\n> ${text.trim().replaceAll(/\s+/g, ' ')}\n${secret && t`A note in the margin gives something away.\n${secretLine(secret)}`}`,
  used: ({ text }) => t`${text}`,
  dropped: ({ name, count }) => t`You leave ${several(name, count)} on the floor, for whoever passes.`,
  packed: ({ name, count, into }) => t`You put ${several(name, count)} in ${into ? `the ${into}` : 'your sack'}.`,
  haggled: ({ ploy, won }) => t`${HAGGLES[ploy][won ? 'won' : 'lost']}`,
  bought: ({ item, count, coins: paid }) => t`Bought: ${several(item.name, count)}, for **${coins(paid)}**.`,
  'bought-candle': ({ coins: paid }) => t`Bought: a candle, for **${coins(paid)}**.`,
  saved: ({ coins: sum }) => t`The clerk counts ${sum > 0 ? 'in' : 'out'} **${coins(Math.abs(sum))}**, twice.`,
  deposited: ({ names }) => t`Into your box: ${goods(names)}.`,
  withdrew: ({ item, count }) => t`Into your sack: ${several(item.name, count)}.`,
  sold: ({ names, coins: paid }) => t`Sold: ${goods(names)}, for **${coins(paid)}**.`,
  paid: ({ coins: paid }) => t`\n💰 You ${paid > 0 ? 'gain' : 'part with'} **${coins(Math.abs(paid))}**.`,
  handed: ({ names, to }) => t`\n🎒 You ${to === 'player' ? 'are given' : 'hand over'} **${listed(names.map(a))}**.`,
} satisfies Partial<Tellings>;

export const lootRefusals = {
  'bad-quantity': t`That takes a whole number, of one or more, so nothing happened.`,
  'too-dear': t`There are not that many coins to be had, so nothing happened.`,
  'too-few': t`There are not that many in the sack, so nothing happened.`,
};
