// A player's things in the bank. There may be thousands, so they are counted by kind and never loaded together.
import { and, count, desc, eq } from 'drizzle-orm';
import { param, prepared } from '../../store/queries.ts';
import { things } from '../../store/schema/things.ts';
import { findOwn, ownContainer, sackOf, swapToTop, type Thing } from '../core/containers.ts';
import type { Turn } from '../core/context.ts';
import { byWorth } from '../core/items.ts';
import { transfer } from '../core/ledger.ts';

const inVault = eq(things.containerId, param('id'));
const selectKinds = prepared((db) =>
  db.select({ item: things.item, count: count() }).from(things).where(inVault).groupBy(things.item).prepare(),
);
const selectSome = prepared((db) =>
  db
    .select()
    .from(things)
    .where(and(inVault, eq(things.item, param('item'))))
    .orderBy(desc(things.id))
    .limit(param('count'))
    .prepare(),
);

/** The dearest first. */
export function kindsInVault(turn: Turn): { item: string; count: number }[] {
  const vault = findOwn(turn, 'vault');
  return vault ? byWorth(turn, selectKinds(turn.db).all({ id: vault.id })) : [];
}

export function deposit(turn: Turn, goods: Thing[]): void {
  const vault = ownContainer(turn, 'vault');
  for (const thing of goods) transfer(turn, thing, vault, 'banking');
}

export function withdraw(turn: Turn, item: string, count: number): void {
  for (const thing of selectSome(turn.db).all({ id: ownContainer(turn, 'vault').id, item, count })) {
    swapToTop(turn, thing);
    transfer(turn, thing, sackOf(turn), 'banking');
  }
}
