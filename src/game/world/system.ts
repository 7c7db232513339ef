import type { System } from '../core/context.ts';
import { turnRoomsOver } from './bedrooms.ts';
import { forgetStrangers } from './bonds.ts';
import { turnEvents } from './events.ts';
import { worldConditions, worldEffects } from './standing.ts';
import { pruneTidings } from './tidings.ts';

export const world = {
  conditions: worldConditions,
  effects: worldEffects,
  onFounding: [turnRoomsOver],
  onPhase: [turnEvents],
  onDawn: [turnRoomsOver, forgetStrangers, pruneTidings],
} satisfies System;
