import type { Front } from '../screen.ts';
import { bankScreen } from './bank.ts';
import { bargainScreen } from './bargain.ts';
import { fenceScreen } from './fence.ts';
import { sackScreen } from './sack.ts';
import { shopScreen } from './shop.ts';

export const loot = {
  screens: { sack: sackScreen, fence: fenceScreen, bargain: bargainScreen, shop: shopScreen, bank: bankScreen },
} satisfies Front;
