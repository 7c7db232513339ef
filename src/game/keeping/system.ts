import type { System } from '../core/context.ts';
import { forgetLeavers } from './leavers.ts';
import { forgetOldActs } from './log.ts';
import { armAfterMove, remindAtDusk } from './reminders.ts';

export const keeping = {
  activities: {},
  deadlines: { reminder: (): void => {} },
  afterMove: [armAfterMove],
  onPhase: [remindAtDusk],
  onDawn: [forgetLeavers, forgetOldActs],
} satisfies System;
