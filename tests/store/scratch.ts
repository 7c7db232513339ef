import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that lasts as long as the test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'crooked-candle-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
