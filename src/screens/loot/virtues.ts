// What an item does, put into words from its numbers, so that the two cannot disagree.
import type { Modifiers } from '../../game/core/tuning.ts';
import type { Virtues } from '../../game/loot/using.ts';
import type { Maybe } from '../screen.ts';
import { type Text, t } from '../text.ts';
import { capital, listed, signed } from '../words.ts';

/** By balance path, or the start of one. Any other is spelt out as it is written. */
const NAMES = Object.entries({
  'sack.holds': 'room in the sack',
  'candles.beats': 'beats of candle',
  'noise.dog': 'noise before the dog stirs',
  'noise.watchman': 'noise before the watchman',
  'noise.odds.': 'odds of the watchman',
  'sleep.phase.': 'sleep for every guest',
  'hold.sleep': 'sleep from holding still',
  'guard.seeOdds': 'odds that a guard sees you',
  'guard.hearOdds': 'odds that a guard hears you',
  'suspicion.seen': 'suspicion if seen',
  'picks.cost.beats': 'beats to pick a lock',
  'picks.cost.noise': 'noise from picking',
  'moves.twist.sleep': 'sleep lost to a twist',
  'moves.pull.': 'sleep lost to pulling a ring',
  'moves.prize.sleep': 'sleep lost to a prize',
  'fight.damage': 'damage',
  'fight.armour': 'armour',
  'fight.health': 'health',
});

function nameOf(path: string): string {
  const known = NAMES.find(([start]) => (start.endsWith('.') ? path.startsWith(start) : path === start));
  const spelt = path.replace(/^moves\.(\w+)\.(\w+)$/, '$2 cost ($1)').replaceAll(/\.|(?=[A-Z])/g, ' ');
  return known?.[1] ?? spelt.toLowerCase();
}

/** Of several that go by one name, the first speaks for them all. */
function changes(modifiers: Modifiers = {}): string[] {
  const phrases = new Map<string, string>();
  for (const [path, amount] of Object.entries(modifiers)) {
    phrases.getOrInsert(nameOf(path), path === 'picks.held' ? 'picks any lock' : `${signed(amount)} ${nameOf(path)}`);
  }
  return [...phrases.values()];
}

export function virtuesInBrief({ worn, used, holds, heals }: Virtues): string {
  const fleeting = changes(used).join(', ');
  return [
    ...changes(worn),
    fleeting && `for one outing: ${fleeting}`,
    holds && `holds ${holds}`,
    heals && `heals ${heals}`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function virtueLines(virtues: Virtues): Maybe<Text>[] {
  const [brief, { set }] = [virtuesInBrief(virtues), virtues];
  return [
    brief !== '' && t`> ${capital(brief)}.`,
    set && t`> **${capital(set.name)}**, with the ${listed(set.with)}: ${changes(set.modifiers).join(', ')}.`,
  ];
}
