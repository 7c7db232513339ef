import type { System } from '../core/context.ts';
import { bank } from './bank.ts';
import { bargain } from './bargain.ts';
import { fence } from './fence.ts';
import { goodsConditions, goodsEffects } from './goods.ts';
import { markLoot } from './provenance.ts';
import { sack } from './sack.ts';
import { shop, shopEffects } from './shop.ts';
import { wearOff } from './using.ts';

export const loot = {
  activities: { sack, fence, bargain, shop, bank },
  conditions: goodsConditions,
  effects: { ...goodsEffects, ...shopEffects },
  onEvent: [markLoot, wearOff],
} satisfies System;
