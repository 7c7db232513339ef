// Brings an inn up to the present: each boundary and each deadline once, in the order in which they fell.
import { PHASES } from '../../content/schema/basics.ts';
import type { Phase, World } from '../core/context.ts';
import { meetDeadlines } from '../core/deadlines.ts';
import { inForce } from '../core/tuning.ts';
import { dueAt, nextTick, phaseOf, startOf, tickAt } from './clock.ts';
import { touch } from './outbox.ts';
import { dropOldGazettes } from './tidings.ts';

/** However long the absence, one game day of boundaries is enough to turn every room over. */
const CATCH_UP = PHASES.length;

export function advance(world: World): void {
  const { inn } = world;
  const present = tickAt(inn, inn.pausedAt ?? world.now);
  const turning = inn.tick < present;
  const restsAt = inn.playedAt + world.content.balance.clock.dormantAfterDays * inn.dayLength;
  while (inn.tick < present) {
    const tick = inn.dormant ? Math.max(inn.tick + 1, present - CATCH_UP + 1) : inn.tick + 1;
    const now = inn.pausedAt === null ? startOf(inn, tick) : world.now;
    meetDeadlines(world, now);
    inn.tick = tick;
    const [phase, { onPhase, onDawn }] = [phaseOf(inn.tick), world.rules];
    for (const listener of phase === 'day' ? [...onPhase, ...onDawn] : onPhase) {
      listener({ ...world, now }, phase);
      world.content = inForce(world.content, inn);
    }
    if (!inn.dormant) touch(world, 'board');
    inn.dormant = now >= restsAt;
  }
  meetDeadlines(world, world.now);
  if (turning) dropOldGazettes(world);
}

/** Someone is here, so the inn is awake. */
export function rouse(world: World): void {
  if (world.inn.dormant) touch(world, 'board');
  world.inn.dormant = false;
  // To the minute, so that most clicks leave the inn's row as it is.
  world.inn.playedAt = world.now - (world.now % 60_000);
}

/** Moves the clock to the next start of a phase, running each boundary on the way. */
export function skipTo(world: World, phase: Phase): void {
  const { inn } = world;
  for (const last = nextTick(inn.tick, phase); inn.tick < last; advance(world)) {
    inn.epoch -= startOf(inn, inn.tick + 1) - (inn.pausedAt ?? world.now);
  }
}

/** Changes the length of a day, or stops or starts the clock. The time of day stays as it is. */
export function setClock(world: World, { minutes, paused }: { minutes?: number; paused?: boolean }): void {
  const { inn, now } = world;
  const days = ((inn.pausedAt ?? now) - inn.epoch) / inn.dayLength;
  if (minutes !== undefined) inn.dayLength = minutes * 60_000;
  inn.epoch = now - Math.ceil(days * inn.dayLength);
  inn.pausedAt = (paused ?? inn.pausedAt !== null) ? now : null;
  touch(world, 'board');
}

/** When the inn next changes by itself. A dormant one waits only for deadlines. */
export function nextChange({ inn }: World): number | null {
  const boundary = inn.dormant ? Infinity : dueAt(inn, inn.tick + 1);
  const soonest = Math.min(boundary, inn.soonest ?? Infinity);
  return Number.isFinite(soonest) ? soonest : null;
}
