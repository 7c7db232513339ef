import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { audit } from '../game/game.ts';
import { copyTo, peek } from '../store/files.ts';
import { Inns } from '../store/inns.ts';
import { allMigrations, formatOf } from '../store/migrate.ts';
import type { Settings } from './settings.ts';

/** An inn of an earlier format may be open in a bot of that release, so only a copy of it is migrated. */
function auditCopy(file: string, innId: string): string[] {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'crooked-candle-'));
  const copies = new Inns(folder.path);
  peek(file, (sqlite) => copyTo(sqlite, copies.path(innId)));
  return faultsOf(copies, innId, audit);
}

function auditAnyFormat(inns: Inns, innId: string): string[] {
  const file = inns.path(innId);
  return peek(file, formatOf) < allMigrations().length ? auditCopy(file, innId) : audit(inns, innId);
}

function faultsOf(inns: Inns, innId: string, check = auditAnyFormat): string[] {
  try {
    return check(inns, innId);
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
