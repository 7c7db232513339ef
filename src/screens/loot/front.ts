import type { Front } from '../screen.ts';
import { fenceScreen } from './fence.ts';
import { sackScreen } from './sack.ts';

export const loot = { screens: { sack: sackScreen, fence: fenceScreen } } satisfies Front;
