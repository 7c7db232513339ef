// Things that fall due. A deadline is only a reminder: its system looks at how things stand, and may set another.
// So a move need not touch it, and the inn's row remembers the soonest, so that a click need not look.
import { and, eq, sql } from 'drizzle-orm';
import { param, prepared } from '../../store/queries.ts';
import { deadlines } from '../../store/schema/core.ts';
import type { DeadlineKind, World } from './context.ts';

const [kind, key, at] = [param('kind'), param('key'), param('at')];
const upsert = prepared((db) =>
  db
    .insert(deadlines)
    .values({ kind, key, at })
    .onConflictDoUpdate({ target: [deadlines.kind, deadlines.key], set: { at: sql`min(at, excluded.at)` } })
    .prepare(),
);
const selectSoonest = prepared((db) =>
  db.select().from(deadlines).orderBy(deadlines.at, deadlines.kind, deadlines.key).limit(1).prepare(),
);
const remove = prepared((db) =>
  db
    .delete(deadlines)
    .where(and(eq(deadlines.kind, kind), eq(deadlines.key, key)))
    .prepare(),
);

/** An earlier reminder of the same kind and key stands. */
export function remind({ db, inn }: World, kind: DeadlineKind, key: string, at: number): void {
  upsert(db).run({ kind, key, at });
  inn.soonest = Math.min(inn.soonest ?? Infinity, at);
}

/** Runs each in the order in which they fell, and as of that time. */
export function meetDeadlines(world: World, until: number): void {
  const { db, inn, rules } = world;
  while (inn.soonest !== null && inn.soonest <= until) {
    const due = selectSoonest(db).get();
    inn.soonest = due?.at ?? null;
    if (!due || due.at > until) return;
    remove(db).run(due);
    rules.deadlines[due.kind]({ ...world, now: due.at }, due.key);
  }
}
