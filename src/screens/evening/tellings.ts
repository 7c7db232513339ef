import type { Events } from '../../game/core/context.ts';
import type { Supply } from '../../game/evening/serving.ts';
import type { Attitude } from '../../game/world/topics.ts';
import { spoken } from '../dialog/speech.ts';
import type { Tellings } from '../screen.ts';
import { secretLine } from '../secrets.ts';
import { joined, t } from '../text.ts';
import { coins, counted, firstName, listed, signed } from '../words.ts';

export const SUPPLIES: Record<Supply, { emoji: string; unit: string; fetch: string; from: string; taken: string }> = {
  ale: { emoji: '🍺', unit: 'tankard', fetch: 'Ale', from: 'from under the bar', taken: 'drains it' },
  stew: { emoji: '🍲', unit: 'bowl', fetch: 'Stew', from: 'from the pot', taken: 'scrapes the bowl' },
  wood: { emoji: '🪵', unit: 'armful', fetch: 'Wood', from: 'from the woodpile', taken: 'thaws' },
};

export const ATTITUDES: Record<Attitude, { emoji: string; phrase: string }> = {
  fond: { emoji: '❤️', phrase: 'loves' },
  sore: { emoji: '💢', phrase: 'cannot bear' },
  mild: { emoji: '🙂', phrase: 'does not mind' },
};

const CHANGES: Record<Events['changed']['what'], string> = {
  candles: '🕯️ Candles',
  suspicion: '👁️ Suspicion',
  trust: '🤝 Trust',
  health: '❤️ Health',
  sleep: '💤 Their sleep tonight',
};

export const peopleTellings = {
  changed: ({ what, by }) => t`\n${CHANGES[what]} **${signed(by)}**`,
  learned: ({ secret }) => t`\n${secretLine(secret)}`,
  'nothing-new': () => t`\n🗝️ It is nothing that you did not know.`,
  shared: () => t`You pass it round the kitchen. Everyone on the staff now knows.`,
  parted: ({ name, said }) => t`**${name}:** ${joined(said.map(spoken), ' ')}\n`,
  fetched: ({ supply, count }) => t`You take ${counted(count, SUPPLIES[supply].unit)} ${SUPPLIES[supply].from}.`,
  stoked: () => t`The fire roars up.`,
  served({ name, supply, tip, sleep, drunk }) {
    const paid = tip ? t`, and leaves **${coins(tip)}**` : undefined;
    return t`${firstName(name)} ${SUPPLIES[supply].taken}${paid}${drunk && t`. That makes them **drunk**`}${sleep > 0 && ` (sleep +${sleep})`}.`;
  },
  overheard: ({ name, text, topic, attitude }) =>
    t`\n**${firstName(name)}:** “${text}”\n-# ${ATTITUDES[attitude].emoji} ${ATTITUDES[attitude].phrase} ${topic}`,
  'caught-listening': ({ names }) =>
    t`You have polished the same spoon for some time, and **${listed(names.map(firstName))}** noticed.`,
  'looked-busy': () => t`You wipe a table with great conviction. Nobody gives you another thought.`,
  remarked: ({ topic, text, attitude }) => t`-# You bring up ${topic}.\n${ATTITUDES[attitude].emoji} “${text}”`,
  pried: () => t`“That,” you are told, “is a curious thing for a servant to want to know.”`,
} satisfies Partial<Tellings>;
