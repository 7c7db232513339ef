// What must be true of every inn. Each query returns a sentence for each thing that is not.
import { type SQL, sql } from 'drizzle-orm';
import type { Db } from '../../store/queries.ts';
import { NO_THING } from '../../store/schema/core.ts';

export function auditOf(...queries: SQL[]): (db: Db) => string[] {
  return (db) => queries.flatMap((query) => db.values<[string]>(query).flat());
}

/** A table of every activity of every player, for a query to select from. */
export const frames = sql`(select players.id as player_id, value ->> 'kind' as kind, value -> 'state' as state
                           from players, json_each(stack))`;

export const auditFile = auditOf(
  sql`select 'the file is damaged: ' || integrity_check from pragma_integrity_check where integrity_check <> 'ok'`,
  sql`select format('row %d of %s refers to a missing row of %s', rowid, "table", parent) from pragma_foreign_key_check`,
);

/** The ledger, with each opening balance as a making that comes before it. */
const books = sql`(select 0 as id, nullif(thing_id, ${NO_THING}) as thing_id, asset, quantity, null as source, account as target
                   from openings
                   union all select id, thing_id, asset, quantity, source, target from ledger)`;

export const auditBooks = auditOf(
  sql`select format('the opening balances have thing %d in %s %d times', thing_id, account, quantity)
      from openings where thing_id <> ${NO_THING} and quantity <> 1`,
  sql`with entries as (
        select *, lag(target) over life as came_from, row_number() over life as nth
        from ${books} where thing_id is not null window life as (partition by thing_id order by id))
      select format('ledger entry %d takes thing %d from where it was not', id, thing_id)
      from entries where source is not came_from or (source is null and nth > 1)`,
  sql`with last as (select thing_id, asset, target, max(id) from ${books} where thing_id is not null group by thing_id),
           booked as (select thing_id, asset, target from last where target is not null),
           held as (select id, item, 'container:' || container_id as place from things)
      select format('thing %d (%s) is in %s, where the ledger did not put it', id, item, place)
      from (select * from held except select * from booked)
      union all
      select format('thing %d (%s) is missing from %s', thing_id, asset, target)
      from (select * from booked except select * from held)`,
  sql`with changes(account, booked, held) as (
        select target, quantity, 0 from ${books} where thing_id is null
        union all select source, -quantity, 0 from ${books} where thing_id is null
        union all select 'purse:' || player_id, 0, coins from purses
        union all select 'bank:' || id, 0, coins from accounts)
      select format('%s holds %d coins, and the ledger says %d', account, sum(held), sum(booked))
      from changes where account is not null group by account having sum(held) <> sum(booked)`,
);

export const auditLists = auditOf(
  sql`select format('the depths in container %d have drifted', container_id) from things group by container_id
      having min(depth) <> 0 or max(depth) <> count(*) - 1 or count(distinct depth) <> count(*)`,
  sql`select format('two things in container %d have tag %d', container_id, tag) from things
      where tag > 0 group by container_id, tag having count(*) > 1`,
  sql`with recursive reachable(id) as (
        select id from containers where thing_id is null
        union select c.id from reachable r join things t on t.container_id = r.id join containers c on c.thing_id = t.id)
      select format('container %d is inside itself', id) from containers where id not in reachable`,
);
