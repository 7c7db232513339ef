import type { Tellings } from '../screen.ts';
import { t } from '../text.ts';

export const tradeTellings = {
  'trade-called-off': () => t`You call off the trade. Everyone keeps what they had.`,
  'offer-shrank': () => t`⚠️ **The terms have changed:** something on offer has since been spent, sold or repacked.`,
} satisfies Partial<Tellings>;

export const tradeRefusals = {
  'with-self': t`You cannot trade with yourself. You would only be cheated.`,
  'with-bot': t`You cannot trade with a bot. It has no pockets.`,
  'with-stranger': t`They are not a player yet. \`/inn\` will take them on.`,
  'turned-down': t`They have turned you down within the hour. They can still ask you.`,
  pestering: t`Too many of your trades have come to nothing this hour. Others can still ask you.`,
  besieged: t`They have enough requests to answer already. Try again later, or have them ask you.`,
  'not-your-trade': t`That trade is between two other people. \`/trade\` starts your own.`,
  'terms-changed': t`The terms changed before you confirmed, so nothing happened. Read them again.`,
  'beyond-means': t`You have not that many coins to offer, so nothing happened.`,
  'partner-busy': t`They are in the middle of something, so nothing happened. Confirm once they are back.`,
  'own-sack-full': t`Your sack is too full for that, so nothing happened. Make room, or offer more.`,
  'their-sack-full': t`Their sack is too full for that, so nothing happened. Offer fewer things.`,
  'their-purse-full': t`Their purse cannot hold that much, so nothing happened.`,
};
