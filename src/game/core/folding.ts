// Keeps the ledger short: old entries are summed into opening balances, a bounded number at a time.
// The sums come from the entries alone, never from what is held, so a fault in the books outlives its entries.

import { and, eq, lt, lte, max } from 'drizzle-orm';
import { inserter, param, prepared, rowsWhere } from '../../store/queries.ts';
import { ledger, NO_THING, openings } from '../../store/schema/core.ts';
import { CALENDAR_DAY } from '../world/clock.ts';
import type { World } from './context.ts';

export const LEDGER_DAYS = 7;
/** Besides each dawn, a step is taken after this many new entries. It folds twice as many, so it keeps up with any inn. */
export const FOLD_EVERY = 100;

type Opening = typeof openings.$inferSelect;

const upTo = lte(ledger.id, param('last'));
const selectLastOld = prepared((db) => {
  const step = db
    .select({ id: ledger.id, at: ledger.at })
    .from(ledger)
    .orderBy(ledger.id)
    .limit(2 * FOLD_EVERY)
    .as('step');
  return db
    .select({ last: max(step.id) })
    .from(step)
    .where(lt(step.at, param('before')))
    .prepare();
});
const selectEntries = rowsWhere(ledger, upTo);
const deleteEntries = prepared((db) => db.delete(ledger).where(upTo).prepare());
const insertOpening = inserter(openings);
const takeOpenings = prepared((db) =>
  db
    .delete(openings)
    .where(and(eq(openings.thingId, param('thingId')), eq(openings.account, param('account'))))
    .returning({ quantity: openings.quantity })
    .prepare(),
);

function changesIn(entries: (typeof ledger.$inferSelect)[]): Opening[] {
  const changes = new Map<string, Opening>();
  for (const { source, target, asset, quantity, ...entry } of entries) {
    const thingId = entry.thingId ?? NO_THING;
    for (const [account, change] of [
      [source, -quantity],
      [target, quantity],
    ] as const)
      if (account !== null)
        changes.getOrInsert(`${thingId} ${account}`, { thingId, account, asset, quantity: 0 }).quantity += change;
  }
  return [...changes.values()].filter(({ quantity }) => quantity !== 0);
}

export function foldLedger({ db, now }: World): void {
  const last = selectLastOld(db).get({ before: now - LEDGER_DAYS * CALENDAR_DAY })?.last ?? null;
  if (last === null) return;
  for (const change of changesIn(selectEntries(db, { last }))) {
    const quantity = takeOpenings(db)
      .all(change)
      .reduce((sum, opening) => sum + opening.quantity, change.quantity);
    if (quantity !== 0) insertOpening(db, { ...change, quantity });
  }
  deleteEntries(db).run({ last });
}
