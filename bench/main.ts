// `npm run bench [-- NAME...]`: times the game through the interfaces that people use.
import { availableParallelism } from 'node:os';

const BENCHES: Record<string, () => Promise<{ run(): Promise<void> | void }>> = {
  clicks: () => import('./clicks.ts'),
  growth: () => import('./growth.ts'),
  pictures: () => import('./pictures.ts'),
  dialogs: () => import('./dialogs.ts'),
  raids: () => import('./raids.ts'),
  money: () => import('./money.ts'),
  packs: () => import('./packs.ts'),
  check: () => import('./check.ts'),
};

/** These take minutes, so they run only when they are named. */
const LONG: typeof BENCHES = {
  load: () => import('./load.ts'),
  'slow-disk': async () => ({ run: (await import('./load.ts')).runOnSlowDisk }),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHES);
console.log(`Node ${process.versions.node}, ${process.arch}, ${availableParallelism()} cores. Times are milliseconds.`);
for (const name of names) {
  const bench = BENCHES[name] ?? LONG[name];
  if (!bench)
    throw new Error(`There is no benchmark "${name}". Try: ${Object.keys({ ...BENCHES, ...LONG }).join(', ')}`);
  await (await bench()).run();
}
