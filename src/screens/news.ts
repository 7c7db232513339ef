// Events, told in sentences. One that begins with a line break has a line to itself.
import type { Events, GameEvent } from '../game/core/context.ts';
import type { Reason } from '../game/core/offers.ts';
import { peopleTellings } from './evening/tellings.ts';
import { goalsTellings } from './goals/tellings.ts';
import { groundsRefusals, groundsTellings } from './grounds/tellings.ts';
import { keepingRefusals, keepingTellings } from './keeping/tellings.ts';
import { lootRefusals, lootTellings } from './loot/tellings.ts';
import { crewRefusals, crewTellings } from './raid/tellings.ts';
import type { Tellings } from './screen.ts';
import { joined, type Text, t } from './text.ts';
import { theftTellings } from './theft/tellings.ts';
import { tradeRefusals, tradeTellings } from './trade/tellings.ts';

const TELLINGS: Tellings = {
  ...theftTellings,
  ...lootTellings,
  ...peopleTellings,
  ...crewTellings,
  ...tradeTellings,
  ...groundsTellings,
  ...goalsTellings,
  ...keepingTellings,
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
  'purse-full': t`Your purse cannot hold that much, so nothing happened.`,
  ...crewRefusals,
  ...lootRefusals,
  ...tradeRefusals,
  ...groundsRefusals,
  ...keepingRefusals,
};
