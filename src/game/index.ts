// Where the systems are wired together. A new one is a folder, its screens, and a line or two in this table.
import { auditBooks, auditFile, auditLists } from './core/audit.ts';
import type { Rules } from './core/context.ts';
import { kitchen } from './home/kitchen.ts';
import { followPrologue, prologue } from './home/prologue.ts';
import { fence } from './loot/fence.ts';
import { sack } from './loot/sack.ts';
import { landing } from './theft/landing.ts';
import { auditOutings, outing } from './theft/outing.ts';
import { recap } from './theft/recap.ts';
import { turnRoomsOver } from './world/bedrooms.ts';

export const rules: Rules = {
  activities: { kitchen, prologue, landing, outing, recap, sack, fence },
  resting: ({ player }) => ({ kind: player.prologue === 'done' ? 'kitchen' : 'prologue', state: null }),
  onFounding: [turnRoomsOver],
  onPhase: [(world, phase) => phase === 'day' && turnRoomsOver(world)],
  onEvent: [followPrologue],
  audits: [auditFile, auditBooks, auditLists, auditOutings],
};
