import type { System } from '../core/context.ts';
import { followFight } from './escapes.ts';
import { landing } from './landing.ts';
import { auditOutings, outing } from './outing.ts';
import { recap } from './recap.ts';

export const theft = {
  activities: { landing, outing, recap },
  onEvent: [followFight],
  audits: [auditOutings],
} satisfies System;
