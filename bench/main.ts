// `npm run bench [-- NAME...]`: times the game through the interfaces that people use.
import { availableParallelism } from 'node:os';

const BENCHES: Record<string, () => Promise<{ run(): Promise<void> | void }>> = {
  clicks: () => import('./clicks.ts'),
  pictures: () => import('./pictures.ts'),
  dialogs: () => import('./dialogs.ts'),
  raids: () => import('./raids.ts'),
  check: () => import('./check.ts'),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHES);
console.log(`Node ${process.versions.node}, ${process.arch}, ${availableParallelism()} cores. Times are milliseconds.`);
for (const name of names) {
  const bench = BENCHES[name];
  if (!bench) throw new Error(`There is no benchmark "${name}". Try: ${Object.keys(BENCHES).join(', ')}`);
  await (await bench()).run();
}
