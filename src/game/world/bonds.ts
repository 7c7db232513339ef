// How a player stands with someone: trust, what they have heard of them, and what has passed since dusk.
import { type SQL, sql } from 'drizzle-orm';
import { records } from '../../store/queries.ts';
import { bonds, type Dealings } from '../../store/schema/people.ts';
import type { Turn, World } from '../core/context.ts';
import { clamp } from '../core/sums.ts';
import { dusksBy } from './clock.ts';

export type Bond = typeof bonds.$inferSelect;

const allBonds = records(bonds);

export function bondWith(turn: Turn, npc: string): Bond {
  const [playerId, dusk] = [turn.player.id, dusksBy(turn.inn.tick)];
  const id = `${playerId}/${npc}`;
  const today: Dealings = { dusk, orders: 0, raised: [], asked: 0, offended: false };
  const bond = allBonds.find(turn.db, id) ?? { id, playerId, npc, trust: 0, heard: [], today };
  return bond.today.dusk === dusk ? bond : { ...bond, today };
}

export function saveBond(turn: Turn, bond: Bond): void {
  bond.trust = clamp(bond.trust, 0, turn.content.balance.chores.mostTrust);
  allBonds.put(turn.db, bond);
}

export function trustOf(turn: Turn, npc: string): number {
  return bondWith(turn, npc).trust;
}

/** A named guest remembers between visits. Any other is forgotten once they have left and have nothing to accuse. */
export function forgetStrangers({ db }: World): void {
  const gone = (key: SQL): SQL => sql`${key} glob 'guest.*'
    and not exists (select 1 from guests where guests.id = cast(substr(${key}, length('guest.') + 1) as integer))
    and ${key} not in (select accuser ->> 'key' from losses)`;
  db.run(sql`delete from bonds where ${gone(sql`npc`)}`);
  db.run(sql`delete from flags where ${gone(sql`subject`)}`);
}
