// What a worker thread can be asked to play.
import { playActivities } from './measures/earnings.ts';
import { playOutings } from './measures/outings.ts';
import { playInn } from './measures/pacing.ts';
import { playRaids } from './measures/raids.ts';
import { playNights } from './measures/spoiler.ts';

const JOBS = { playActivities, playOutings, playInn, playRaids, playNights };
export type Jobs = typeof JOBS;

export default function work({ job, args }: { job: keyof Jobs; args: unknown[] }): unknown {
  return Reflect.apply(JOBS[job], undefined, args);
}
