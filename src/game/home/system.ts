import type { System } from '../core/context.ts';
import { journal } from './journal.ts';
import { kitchen } from './kitchen.ts';
import { followPrologue, prologue } from './prologue.ts';

export const home = { activities: { kitchen, prologue, journal }, onEvent: [followPrologue] } satisfies System;
