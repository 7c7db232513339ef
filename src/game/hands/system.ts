import type { System } from '../core/context.ts';
import { hiring } from './party.ts';
import { finishIfAbandoned, keepPace } from './proxies.ts';

export const hands = {
  activities: { hiring },
  deadlines: { crew: finishIfAbandoned },
  afterMove: [keepPace],
} satisfies System;
