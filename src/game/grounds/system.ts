import type { System } from '../core/context.ts';

export const grounds = { activities: {} } satisfies System;
