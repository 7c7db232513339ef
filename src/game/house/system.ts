import type { System } from '../core/context.ts';
import { divert } from '../core/stack.ts';
import { bare, chartFor } from './cells.ts';
import { numberStars, starsFound } from './stars.ts';
import { stroll } from './stroll.ts';

export const house = {
  activities: { stroll },
  conditions: { stars: (turn, least) => starsFound(turn) >= least },
  effects: {
    visit: {
      apply: (turn, map) => divert(turn, { kind: 'stroll', state: { map, at: bare(chartFor(turn, map).entrance) } }),
    },
  },
  onEdition: [numberStars],
} satisfies System;
