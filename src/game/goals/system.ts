import type { System } from '../core/context.ts';

export const goals = { activities: {} } satisfies System;
