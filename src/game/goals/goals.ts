// Everything that a player is playing for, in one place.
import type { Activity, Turn } from '../core/context.ts';
import type { Offer } from '../core/offers.ts';
import { back, isBusy } from '../core/stack.ts';
import { saveTurn } from '../core/turn.ts';
import { followAchievements } from './achievements.ts';
import { followCollection } from './collection.ts';
import { type ContractsView, followContracts, viewContracts } from './contracts.ts';
import { type DebtView, payCreditors, viewDebt } from './debt.ts';
import { errandsOf, followQuests } from './quests.ts';
import { type ErrandView, viewErrand } from './story.ts';

export interface GoalsView extends ContractsView {
  kind: 'goals';
  errands: ErrandView[];
  debt: DebtView;
  back: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    goals: { state: object; view: GoalsView };
  }
}

export const overview: Activity<'goals'> = {
  present: (turn, _state, offer) => ({
    kind: 'goals',
    errands: errandsOf(turn).map((errand) => viewErrand(turn, errand, offer)),
    ...viewContracts(turn),
    debt: viewDebt(turn),
    back: offer('back', () => back(turn)),
  }),
};

/** Goals wait for a quiet moment: they interrupt no outing, fight or conversation, and slow none down. */
export function followGoals(turn: Turn): boolean {
  if (isBusy(turn) || turn.stack.at(-1)?.kind === 'dialog' || turn.player.employer !== null) return false;
  const told = turn.news.length;
  payCreditors(turn);
  if (turn.player.prologue !== 'done') return false;
  for (const follow of [followCollection, followContracts, followQuests, followAchievements]) follow(turn);
  if (turn.news.length > told) saveTurn(turn);
  return turn.news.length > told;
}
