import type { System } from '../core/context.ts';
import { attend, finishIfAbandoned, keepPace } from './pace.ts';
import { hiring } from './party.ts';

export const hands = {
  activities: { hiring },
  deadlines: { crew: finishIfAbandoned },
  afterMove: [keepPace],
  onLook: [attend],
} satisfies System;
