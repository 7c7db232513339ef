// `crooked-candle backup DIR`: a copy of every inn, laid out as DATA_DIR is.
import { existsSync, mkdirSync, mkdtempDisposableSync, renameSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { copyTo, peek } from '../store/files.ts';
import { Inns } from '../store/inns.ts';
import { damaged, diagnose } from '../store/unavailable.ts';
import { Failure } from './failure.ts';
import type { Settings } from './settings.ts';

/** Returns whether the inn was copied. Only a lack of room is a reason to give up on the others. */
function copyInn(file: string, folder: string): boolean {
  try {
    peek(file, (sqlite) => {
      if (sqlite.pragma('quick_check', { simple: true }) !== 'ok') throw damaged(file);
      copyTo(sqlite, join(folder, basename(file)));
    });
    return true;
  } catch (error) {
    if (diagnose(error, file)?.hindrance === 'full') throw error;
    console.error(`${file} was not copied: ${(error as Error).message}`);
    return false;
  }
}

/** The copies take their place only when all are made, so a backup that was cut short never passes for a whole one. */
function copyFolders(folders: string[], dir: string): boolean[] {
  mkdirSync(dir, { recursive: true });
  using unfinished = mkdtempDisposableSync(join(dir, 'unfinished-'));
  const results = folders.flatMap((folder) => {
    const [inns, copies] = [new Inns(folder), join(unfinished.path, basename(folder))];
    mkdirSync(copies);
    return inns.ids().map((innId) => copyInn(inns.path(innId), copies));
  });
  for (const name of folders.map((folder) => basename(folder)))
    renameSync(join(unfinished.path, name), join(dir, name));
  return results;
}

/** Returns the exit code. */
export function backup({ folders }: Settings, dir: string): number {
  const sources = Object.values(folders).filter((folder) => existsSync(folder));
  if (sources.length === 0) throw new Failure(`There are no inns in ${dirname(folders.inns)}. Check DATA_DIR.`);
  if (Object.values(folders).some((folder) => existsSync(join(dir, basename(folder)))))
    throw new Failure(`${dir} holds inns already, and a backup never replaces any. Name a new folder.`);
  try {
    const results = copyFolders(sources, dir);
    const failed = results.filter((copied) => !copied).length;
    console.log(`Inns copied to ${dir}: ${results.length - failed}.${failed > 0 ? ` Not copied: ${failed}.` : ''}`);
    return failed > 0 ? 1 : 0;
  } catch (error) {
    throw new Failure(`No backup was made in ${dir} (${(error as Error).message}).`);
  }
}
