// The clock is arithmetic. A tick is one phase, counted from the inn's first morning.
import { PHASES } from '../../content/schema/basics.ts';
import type { Inn, Phase } from '../core/context.ts';

/** A real day, as against a game day. */
export const CALENDAR_DAY = 86_400_000;

const STARTS: Record<Phase, number> = { day: 0, evening: 1 / 4, night: 1 / 2 };

type Clock = Pick<Inn, 'epoch' | 'dayLength'>;

export function phaseOf(tick: number): Phase {
  return PHASES[tick % PHASES.length] as Phase;
}

export function dayOf(tick: number): number {
  return Math.floor(tick / PHASES.length);
}

export function morningOf(day: number): number {
  return day * PHASES.length;
}

/** How many evenings have begun by this tick. */
export function dusksBy(tick: number): number {
  return dayOf(tick + 2);
}

export function startOf({ epoch, dayLength }: Clock, tick: number): number {
  return epoch + Math.round((dayOf(tick) + STARTS[phaseOf(tick)]) * dayLength);
}

/** When a tick will come: never, while the clock is stopped. */
export function dueAt(inn: Inn, tick: number): number {
  return inn.pausedAt === null ? startOf(inn, tick) : Infinity;
}

export function tickAt(clock: Clock, now: number): number {
  const morning = Math.max(0, Math.floor((now - clock.epoch) / clock.dayLength)) * PHASES.length;
  return [morning + 2, morning + 1].find((tick) => startOf(clock, tick) <= now) ?? morning;
}

/** The first tick after this one that is of the given phase. */
export function nextTick(after: number, phase: Phase): number {
  return [after + 1, after + 2].find((tick) => phaseOf(tick) === phase) ?? after + 3;
}

export function nextDusk(inn: Inn): number {
  return dueAt(inn, nextTick(inn.tick, 'evening'));
}

export interface ClockView {
  /** Counted from 1. */
  day: number;
  phase: Phase;
  next: Phase;
  changesAt: number;
}

export function viewClock(inn: Inn): ClockView {
  const { tick } = inn;
  return { day: dayOf(tick) + 1, phase: phaseOf(tick), next: phaseOf(tick + 1), changesAt: dueAt(inn, tick + 1) };
}
