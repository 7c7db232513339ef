// Contracts: a few for each player, afresh each day of the calendar.

import type { Contract } from '../../content/schema/goals.ts';
import type { Turn } from '../core/context.ts';
import { holds } from '../core/language.ts';
import { CALENDAR_DAY } from '../world/clock.ts';
import { calendarDay } from '../world/tidings.ts';
import { did } from './deeds.ts';
import {
  accomplish,
  dropAll,
  type Progress,
  progressOf,
  type Undertaking,
  undertake,
  undertakingsOf,
} from './undertakings.ts';

function todays(turn: Turn): [Undertaking, Contract][] {
  return undertakingsOf(turn, 'contract').flatMap((undertaking): [Undertaking, Contract][] => {
    const contract = turn.content.contracts.get(undertaking.name);
    return contract && undertaking.stage >= calendarDay(turn) ? [[undertaking, contract]] : [];
  });
}

function handOut(turn: Turn): void {
  const { content, chance } = turn;
  const open = [...content.contracts].filter(([, { when }]) => holds(turn, when));
  if (open.length === 0) return;
  dropAll(turn, 'contract');
  for (const [name, { deeds }] of chance.shuffled(open).slice(0, content.balance.goals.contracts)) {
    undertake(turn, { kind: 'contract', name, stage: calendarDay(turn), done: false }, deeds);
  }
}

export function followContracts(turn: Turn): void {
  const contracts = todays(turn);
  if (contracts.length === 0) handOut(turn);
  for (const [undertaking, { text, deeds, effects }] of contracts.filter(([{ done }]) => !done)) {
    const { done, of } = progressOf(turn, undertaking, deeds);
    if (done < of) continue;
    undertake(turn, { ...undertaking, done: true });
    did(turn, 'contract');
    accomplish(turn, { what: 'contract', name: text }, effects);
  }
}

export interface ContractsView {
  contracts: (Progress & { text: string; coins: number })[];
  renewedAt: number;
}

export function viewContracts(turn: Turn): ContractsView {
  const contracts = todays(turn).map(([undertaking, { text, deeds, effects }]) => {
    const { done, of } = progressOf(turn, undertaking, deeds);
    return { text, coins: effects.coins ?? 0, done: undertaking.done ? of : done, of };
  });
  return { contracts, renewedAt: (calendarDay(turn) + 1) * CALENDAR_DAY };
}
