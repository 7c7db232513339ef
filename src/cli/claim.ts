import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { lock } from '../store/lock.ts';
import { EVERY_INN, type Shards } from '../store/shards.ts';
import { Failure } from './failure.ts';

/** Makes the folder, and keeps other processes from serving these shards' inns in it. */
export function claim(folder: string, shards: Shards = EVERY_INN): Disposable {
  let held: Disposable | undefined;
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    held = lock(join(folder, '.locks'), shards);
  } catch (error) {
    throw new Failure(
      `Cannot keep data in ${folder} (${(error as NodeJS.ErrnoException).code}). Set DATA_DIR to a folder that you can write to.`,
    );
  }
  if (held) return held;
  throw new Failure(
    `Another process is already running these inns, in ${folder}. Stop it first, or give this one other SHARD_IDS or another DATA_DIR.`,
  );
}
