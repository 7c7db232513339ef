import type { System } from '../core/context.ts';
import { charming } from './charming.ts';
import { commonRoom } from './common-room.ts';
import { listening } from './listening.ts';
import { serving } from './serving.ts';

export const evening = { activities: { 'common-room': commonRoom, serving, listening, charming } } satisfies System;
