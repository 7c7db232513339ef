// `npm run bench [-- NAME...]`: times the game through the interfaces that people use.
import { execFileSync } from 'node:child_process';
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

const [name, ...others] = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHES);
if (others.length > 0) {
  // Each has a process to itself, so that none is slowed by the heap that another left.
  for (const each of [name, ...others] as string[])
    execFileSync(process.execPath, [import.meta.filename, each], { stdio: 'inherit' });
} else {
  const all = { ...BENCHES, ...LONG };
  const bench = all[name as string];
  if (!bench) throw new Error(`There is no benchmark "${name}". Try: ${Object.keys(all).join(', ')}`);
  console.log(
    `\n${name}: Node ${process.versions.node}, ${process.arch}, ${availableParallelism()} cores. Times are milliseconds.`,
  );
  await (await bench()).run();
}
