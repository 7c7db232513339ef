import type { System } from '../core/context.ts';
import { percentPaid, scaleDebt } from './debt.ts';
import { detailsOf, tallyOf } from './deeds.ts';
import { followGoals, overview } from './goals.ts';
import { beginQuest } from './quests.ts';
import { recordDeeds } from './record.ts';
import { undertakingOf } from './undertakings.ts';

export const goals = {
  activities: { goals: overview },
  conditions: {
    did: (turn, deeds) => Object.entries(deeds).every(([deed, least]) => tallyOf(turn, deed) >= least),
    collected: (turn, least) => detailsOf(turn, 'collect').length >= least,
    during: (turn, quest) => undertakingOf(turn, 'quest', quest)?.done === false,
    after: (turn, quests) => quests.every((quest) => undertakingOf(turn, 'quest', quest)?.done),
    debt: (world, least) => percentPaid(world) >= least,
  },
  effects: { quest: { apply: beginQuest } },
  onEvent: [recordDeeds],
  onDawn: [scaleDebt],
  afterMove: [followGoals],
} satisfies System;
