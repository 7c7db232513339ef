// What the inn remembers of those it has erased, so that leaving and coming back gains nothing.

import { hash } from 'node:crypto';
import { lte } from 'drizzle-orm';
import { records } from '../../store/queries.ts';
import { leavers, revisionFloor } from '../../store/schema/keeping.ts';
import type { Player, World } from '../core/context.ts';
import { allPlayers } from '../core/turn.ts';
import { CALENDAR_DAY } from '../world/clock.ts';

export const BARRED_DAYS = 7;

const allLeavers = records(leavers);
const floorRow = records(revisionFloor);

function digestOf(playerId: string): string {
  return hash('sha256', playerId, 'base64url');
}

/** A fresh start brings fresh candles and fresh rewards, so for a while none of it can be given away. */
export function barFromGiving({ db, now }: World, playerId: string): void {
  allLeavers.put(db, { id: digestOf(playerId), until: now + BARRED_DAYS * CALENDAR_DAY });
}

export function barredUntil({ db, now }: World, playerId: string): number | undefined {
  const until = allLeavers.find(db, digestOf(playerId))?.until ?? now;
  return until > now ? until : undefined;
}

export function forgetLeavers({ db, now }: World): void {
  db.delete(leavers).where(lte(leavers.until, now)).run();
}

/** Keeps every control of a player who is about to be erased stale for good. */
export function retireRevision({ db }: World, player: Player): void {
  const revision = Math.max(floorRow.find(db, 1)?.revision ?? 0, player.revision + 1);
  floorRow.put(db, { id: 1, revision });
}

/** For a player who has yet to make a move. */
export function startAboveRetired({ db }: World, player: Player): void {
  const floor = floorRow.find(db, 1);
  if (floor) allPlayers.save(db, Object.assign(player, { revision: floor.revision }));
}
