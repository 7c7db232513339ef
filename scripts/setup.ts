// Runs before `npm start` and `npm test`, with nothing but Node, and installs whatever they still lack.
import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BROWSER, CANVAS_HEADERS, fail, findChromium, provide } from './system-packages.ts';

const ROOT = join(import.meta.dirname, '..');
const CANVAS_STAMP = join(ROOT, 'node_modules/canvas', `.works-on-${process.platform}-${process.arch}`);
const forTests = process.argv.includes('--tests');

interface Lock {
  packages: Record<string, { version: string; dev?: boolean; optional?: boolean; devOptional?: boolean }>;
}

function readLock(path: string): Lock['packages'] {
  const file = join(ROOT, path);
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Lock).packages : {};
}

function npm(command: string): SpawnSyncReturns<string> {
  return spawnSync(`npm ${command} --loglevel=error`, { cwd: ROOT, shell: true, encoding: 'utf8' });
}

function packagesAreCurrent(): boolean {
  const installed = readLock('node_modules/.package-lock.json');
  return Object.entries(readLock('package-lock.json')).every(([path, { version, dev, optional, devOptional }]) => {
    const unneeded = path === '' || optional || ((dev || devOptional) && !forTests);
    return unneeded || installed[path]?.version === version;
  });
}

/** Compiled without the JPEG headers, canvas loads and silently lacks that format. */
function canvasWorks(): boolean {
  const trial = "const c = require('canvas'); process.exit(c.jpegVersion ? 0 : 1)";
  return spawnSync(process.execPath, ['--input-type=commonjs', '-e', trial], { cwd: ROOT }).status === 0;
}

function buildCanvas(): void {
  console.error('Fetching or compiling canvas…');
  npm('rebuild canvas');
  if (canvasWorks()) return;
  provide(CANVAS_HEADERS);
  const { stderr } = npm('rebuild canvas');
  if (!canvasWorks()) fail(`${stderr}\ncanvas could not be built. ${CANVAS_HEADERS.otherwise}, then try again.`);
}

if (!packagesAreCurrent()) {
  console.error('Installing packages (first run only)…');
  const { status, stderr } = npm('ci --include=dev --ignore-scripts --no-audit --no-fund');
  if (status !== 0) fail(`${stderr}\nnpm could not install the packages. Mend the cause above, then try again.`);
}
if (!existsSync(CANVAS_STAMP)) {
  if (!canvasWorks()) buildCanvas();
  writeFileSync(CANVAS_STAMP, '');
}
if (forTests && !findChromium()) provide(BROWSER);
