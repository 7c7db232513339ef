// Events, told in sentences. One that begins with a line break has a line to itself.
import type { Events, GameEvent } from '../game/core/context.ts';
import type { Reason } from '../game/core/offers.ts';
import { peopleTellings } from './evening/tellings.ts';
import { lootTellings } from './loot/tellings.ts';
import { crewTellings } from './raid/tellings.ts';
import type { Tellings } from './screen.ts';
import { joined, type Text, t } from './text.ts';
import { theftTellings } from './theft/tellings.ts';

const TELLINGS: Tellings = { ...theftTellings, ...lootTellings, ...peopleTellings, ...crewTellings };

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
  'no-candle': t`A raid takes a candle, and you have none. Dusk brings another.`,
  'no-target': t`There is nowhere to raid just now.`,
  'crew-full': t`That crew is full. \`/raid\` starts another.`,
  'under-way': t`That raid has already set out. \`/raid\` starts another.`,
  'raid-over': t`That raid is over. \`/raid\` starts another.`,
  'not-in-crew': t`You are not in that crew. Press Join while it is gathering, or start your own with \`/raid\`.`,
  'not-onlooker': t`A distraction has to come from somebody outside the crew.`,
  distracted: t`The dog has been distracted once, and will not fall for it again.`,
  'purse-full': t`Your purse cannot hold that much, so nothing was sold.`,
};
