import type { System } from '../core/context.ts';
import { away } from './away.ts';
import { noticeLosses, rememberOuting } from './losses.ts';
import { judgeInn, searchAndForget } from './suspicion.ts';

export const morning = {
  activities: { away },
  onDawn: [searchAndForget, noticeLosses, judgeInn],
  onEvent: [rememberOuting],
} satisfies System;
