import type { System } from '../core/context.ts';
import { fight } from './fight.ts';
import { fightConditions, fightEffects } from './language.ts';

export const fights = { activities: { fight }, conditions: fightConditions, effects: fightEffects } satisfies System;
