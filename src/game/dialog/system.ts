import type { System } from '../core/context.ts';
import { goTo } from '../core/stack.ts';
import { company, talkTo } from './company.ts';
import { dialog } from './conversation.ts';

export const dialogs = {
  activities: { company, dialog },
  effects: { talk: { apply: (turn, key) => talkTo(turn, key) }, open: { apply: goTo } },
} satisfies System;
