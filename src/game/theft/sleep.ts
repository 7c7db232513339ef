// How a guest sleeps: how soundly, the cycle of their breathing, and what a thief can tell of it.
import type { Face } from '../../content/schema/people.ts';
import type { Phase, World } from '../core/context.ts';
import { titleOf } from '../world/cast.ts';
import { type Guest, traitSum } from '../world/guests.ts';
import type { About } from '../world/secrets.ts';
import { lightFactor } from './odds.ts';

export function fullSleep(world: World, guest: Guest, phase: Phase): number {
  const { full, least, phase: byPhase } = world.content.balance.sleep;
  return Math.max(least, full + byPhase[phase] + traitSum(world, guest, 'sleep') + guest.supper.sleep - guest.wariness);
}

/** A guest whom this outing has not met is found rested and deeply asleep, but for the noise made so far. */
export function beFound(world: World, guest: Guest, outing: { id: number; phase: Phase; noise: number }): void {
  if (guest.disturbedBy === outing.id) return;
  const { deep, noisePerPoint } = world.content.balance.sleep;
  const sleep = Math.max(1, fullSleep(world, guest, outing.phase) - Math.floor(outing.noise / noisePerPoint));
  guest.disturbedBy = outing.id;
  Object.assign(guest.bed, { sleep, soothed: 0, deep: true, left: world.chance.within(deep) });
}

/** Lets beats pass. A sleeper may turn over on sinking back into deep sleep. */
export function breathe({ chance, content }: World, { bed }: Guest, beats: number): void {
  const { deep, light, rollChance } = content.balance.sleep;
  bed.soothed = Math.max(bed.soothed - beats, 0);
  for (bed.left -= beats; bed.left <= 0; bed.left += chance.within(bed.deep ? deep : light)) {
    bed.deep = !bed.deep;
    if (bed.deep && chance.percent(rollChance)) bed.rolled = !bed.rolled;
  }
}

export interface SleeperView {
  name: string;
  title: string;
  room: string;
  face: Face;
  sleep: number;
  full: number;
  soothed: boolean;
  /** Absent once the snoring has stopped, since it is the snoring that tells. */
  breath?: { deep: boolean; beats: number; lightFactor: number };
}

export function viewSleeper(world: World, guest: Guest, phase: Phase, known: About[]): SleeperView {
  const { name, room, face, bed } = guest;
  const { balance } = world.content;
  const breath = { deep: bed.deep, beats: bed.left, lightFactor: lightFactor(balance, known) };
  return {
    name,
    title: titleOf(world, guest),
    room,
    face,
    sleep: bed.sleep,
    soothed: bed.soothed > 0,
    full: fullSleep(world, guest, phase),
    breath: bed.sleep > balance.sleep.stirring ? breath : undefined,
  };
}
