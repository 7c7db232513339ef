import { openTurn } from '../../game/core/turn.ts';
import { viewAchievements } from '../../game/goals/achievements.ts';
import { viewCollection } from '../../game/goals/collection.ts';
import { BOARDS } from '../../game/goals/deeds.ts';
import { viewLeaders } from '../../game/goals/leaders.ts';
import type { Front } from '../screen.ts';
import { collectionScreen } from './collection.ts';
import { goalsScreen } from './goals.ts';
import { achievementsScreen, leadersScreen } from './records.ts';

declare module '../screen.ts' {
  interface Pages extends Record<'collection' | 'achievements' | 'top', true> {}
}

export const goals = {
  screens: { goals: goalsScreen },
  pages: {
    collection: ({ world, playerId }, topic) => collectionScreen(viewCollection(openTurn(world, playerId)), topic),
    achievements: ({ world, playerId }, topic) =>
      achievementsScreen(viewAchievements(openTurn(world, playerId)), topic),
    top: ({ world, playerId }, topic) =>
      leadersScreen(viewLeaders(openTurn(world, playerId), BOARDS.find((board) => board === topic) ?? 'loot')),
  },
} satisfies Front;
