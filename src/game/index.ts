// Where the systems are wired together. A new one is a folder, its screens, and a line in this table.
import { chained, merged } from '../tables.ts';
import { auditBooks, auditFile, auditLists } from './core/audit.ts';
import type { Rules, System } from './core/context.ts';
import { foldLedger } from './core/folding.ts';
import { awaySince, lapseIfIdle } from './core/turn.ts';
import { dialogs } from './dialog/system.ts';
import { evening } from './evening/system.ts';
import { fights } from './fight/system.ts';
import { goals } from './goals/system.ts';
import { grounds } from './grounds/system.ts';
import { hands } from './hands/system.ts';
import { home } from './home/system.ts';
import { house } from './house/system.ts';
import { keeping } from './keeping/system.ts';
import { loot } from './loot/system.ts';
import { morning } from './morning/system.ts';
import { raids } from './raid/system.ts';
import { theft } from './theft/system.ts';
import { trade } from './trade/system.ts';
import { world } from './world/system.ts';

const core = {
  deadlines: { lapse: lapseIfIdle },
  onDawn: [foldLedger],
  audits: [auditFile, auditBooks, auditLists],
} satisfies System;

/** Listeners and effects run in this order. */
const SYSTEMS = [
  core,
  theft,
  loot,
  morning,
  world,
  home,
  evening,
  house,
  raids,
  hands,
  trade,
  goals,
  fights,
  grounds,
  dialogs,
  keeping,
] as const;
const ALL: readonly System[] = SYSTEMS;

export const rules: Rules = {
  activities: merged(SYSTEMS, 'activities'),
  conditions: merged(SYSTEMS, 'conditions'),
  effects: merged(SYSTEMS, 'effects'),
  deadlines: merged(SYSTEMS, 'deadlines'),
  onFounding: chained(ALL, 'onFounding'),
  onEdition: chained(ALL, 'onEdition'),
  onPhase: chained(ALL, 'onPhase'),
  onDawn: chained(ALL, 'onDawn'),
  onEvent: chained(ALL, 'onEvent'),
  afterMove: chained(ALL, 'afterMove'),
  onLook: chained(ALL, 'onLook'),
  audits: chained(ALL, 'audits'),
  resting(turn) {
    if (turn.player.prologue !== 'done') return { kind: 'prologue', state: null };
    return { kind: awaySince(turn) === null ? 'kitchen' : 'away', state: null };
  },
};
