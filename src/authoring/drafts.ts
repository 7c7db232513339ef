// What an admin has begun is kept in the inn, so that `Apply` and `Try again` outlive a restart.

import { and, desc, eq, lt, notInArray, or } from 'drizzle-orm';
import type { World } from '../game/core/context.ts';
import { CALENDAR_DAY } from '../game/world/clock.ts';
import { type Db, records } from '../store/queries.ts';
import { drafts } from '../store/schema/packs.ts';
import type { Filled } from './forms/template.ts';
import type { Accepted } from './review.ts';

const KEPT_EACH = 10;
const KEPT_FOR = 7 * CALENDAR_DAY;

/** A change to the server's pack. It says what to do and not what comes of it, so it can be tried on a later version. */
export interface Proposal {
  /** For the history. It reads on from the admin's name. */
  summary: string;
  /** The version to begin from, if not the one in force. */
  restore?: number;
  remove?: string[];
  file?: { name: string; base64: string };
  /** The form that it was typed in. */
  form?: Filled;
  /** The entry to show once it is applied. */
  show?: string;
}

export interface Draft {
  proposal: Proposal;
  /** What it came to, on that version and release. */
  checked?: Accepted & { version: number; release: string };
}

const allDrafts = records(drafts);

export function addDraft({ db, now }: World, adminId: string, body: Draft): number {
  const { id } = allDrafts.add(db, { at: now, adminId, body });
  const theirs = eq(drafts.adminId, adminId);
  const latest = db.select({ id: drafts.id }).from(drafts).where(theirs).orderBy(desc(drafts.id)).limit(KEPT_EACH);
  db.delete(drafts)
    .where(or(lt(drafts.at, now - KEPT_FOR), and(theirs, notInArray(drafts.id, latest))))
    .run();
  return id;
}

export function findDraft(db: Db, id: number): Draft | undefined {
  return allDrafts.find(db, id)?.body as Draft | undefined;
}

export const removeDraft = allDrafts.remove;
