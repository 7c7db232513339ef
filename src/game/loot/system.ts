import type { System } from '../core/context.ts';
import { fence } from './fence.ts';
import { goodsConditions, goodsEffects } from './goods.ts';
import { sack } from './sack.ts';

export const loot = {
  activities: { sack, fence },
  conditions: goodsConditions,
  effects: goodsEffects,
} satisfies System;
