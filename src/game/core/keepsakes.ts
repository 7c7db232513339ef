// A thing outlives its item's place in the content, and keeps its name and worth.
import type { Item } from '../../content/schema/things.ts';
import { type Db, records } from '../../store/queries.ts';
import { keepsakes } from '../../store/schema/packs.ts';
import { things } from '../../store/schema/things.ts';

const allKeepsakes = records(keepsakes);

/** Before `definitions` leave the content. What using one did is not kept, since it may name what has gone too. */
export function keepDefinitions(db: Db, definitions: Map<string, Item>): void {
  for (const { id } of db.selectDistinct({ id: things.item }).from(things).all()) {
    const item = definitions.get(id);
    if (!item) continue;
    allKeepsakes.put(db, { id, item: { ...item, use: undefined } });
  }
}

export function keepsakeOf(db: Db, id: string): Item | undefined {
  return allKeepsakes.find(db, id)?.item as Item | undefined;
}
