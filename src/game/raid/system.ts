import type { System } from '../core/context.ts';
import { forgetOldCrews } from './haul.ts';
import { lobby } from './lobby.ts';

export const raids = { activities: { lobby }, onDawn: [forgetOldCrews] } satisfies System;
