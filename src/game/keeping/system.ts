import type { System } from '../core/context.ts';

export const keeping = { activities: {} } satisfies System;
