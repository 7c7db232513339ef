import type { System } from '../core/context.ts';
import { followFloat } from './means.ts';
import { table } from './table.ts';
import { forgetOldTrades, lapseIfForgotten } from './trades.ts';

export const trade = {
  activities: { trade: table },
  deadlines: { trade: lapseIfForgotten },
  onDawn: [forgetOldTrades],
  onEvent: [followFloat],
} satisfies System;
