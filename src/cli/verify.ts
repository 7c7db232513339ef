import { statSync } from 'node:fs';
import { audit } from '../game/game.ts';
import { Inns } from '../store/inns.ts';
import type { Settings } from './settings.ts';

function faultsOf(inns: Inns, innId: string): string[] {
  try {
    // SQLite takes an empty file for a new database, which would pass.
    if (statSync(inns.path(innId)).size === 0) return ['the file is empty'];
    return audit(inns, innId);
  } catch (error) {
    return [`it cannot be read: ${(error as Error).message}`];
  } finally {
    inns.close();
  }
}

/** Audits every inn, the playground's too, and returns the exit code. */
export function verify({ folders }: Settings): number {
  const results = Object.values(folders).flatMap((folder) => {
    const inns = new Inns(folder);
    return inns.ids().map((innId) => faultsOf(inns, innId).map((fault) => `${inns.path(innId)}: ${fault}`));
  });
  const unsound = results.filter((faults) => faults.length > 0);
  for (const fault of unsound.flat()) console.error(fault);
  if (results.length === 0) console.log(`There are no inns in ${Object.values(folders).join(' or ')}.`);
  else
    console.log(
      `Inns audited: ${results.length}. ${unsound.length > 0 ? `With faults: ${unsound.length}.` : 'All in order.'}`,
    );
  return unsound.length > 0 ? 1 : 0;
}
