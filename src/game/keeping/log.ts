// The audit log of what admins have done.

import { desc, lt } from 'drizzle-orm';
import { records } from '../../store/queries.ts';
import { adminActs } from '../../store/schema/keeping.ts';
import type { World } from '../core/context.ts';
import { CALENDAR_DAY } from '../world/clock.ts';

export type AdminAct = typeof adminActs.$inferSelect;

const PAGE = 10;
const KEPT = 365 * CALENDAR_DAY;

const allActs = records(adminActs);

/** `text` reads on from the admin's name, and names nobody: a player that it was done to goes in `aboutId`. */
export function logAdmin(world: World, adminId: string, text: string, aboutId?: string): void {
  allActs.add(world.db, { at: world.now, adminId, aboutId: aboutId ?? null, text });
}

export interface LogView {
  acts: AdminAct[];
  /** Counted from 0, the newest. */
  page: number;
  more: boolean;
}

export function viewLog({ db }: World, page: number): LogView {
  const acts = db
    .select()
    .from(adminActs)
    .orderBy(desc(adminActs.id))
    .limit(PAGE + 1)
    .offset(page * PAGE)
    .all();
  return { acts: acts.slice(0, PAGE), page, more: acts.length > PAGE };
}

export function forgetOldActs({ db, now }: World): void {
  db.delete(adminActs)
    .where(lt(adminActs.at, now - KEPT))
    .run();
}
