import type { System } from '../core/context.ts';

export const trade = { activities: {} } satisfies System;
