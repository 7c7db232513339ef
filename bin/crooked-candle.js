#!/usr/bin/env node
// The installed command. It starts Node afresh in the same process, since worker threads inherit only a real --import.
import { join } from 'node:path';

const flags = [
  // On a machine with memory to spare, V8 would let each thread's heap grow to several times what is alive in it.
  // `npm start` says the same.
  '--max-semi-space-size=4',
  '--heap-growing-percent=20',
  ...process.execArgv,
  '--disable-warning=ExperimentalWarning',
  '--import',
  import.meta.resolve('./strip-types.js'),
];
const main = join(import.meta.dirname, '../src/main.ts');
// Left to itself, glibc keeps the memory of freed canvases, in a pool for each thread. Other systems ignore these.
const env = { MALLOC_ARENA_MAX: '2', MALLOC_MMAP_THRESHOLD_: '131072', ...process.env };
process.execve(process.execPath, [process.execPath, ...flags, main, ...process.argv.slice(2)], env);
