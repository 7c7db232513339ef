// Where a player's id is in an inn's file. This asks the file for its tables, so a new one is covered at once.
// An id is a snowflake of 17 digits or more, so a text that contains one is about that person.
import { type SQL, sql } from 'drizzle-orm';
import type { Db } from '../../store/queries.ts';

/** Stands in for an id where the row itself has to stay. */
export const NOBODY = '0';

/** A row is a player's own if one of these, or any column that refers to a player, has their id. */
const OWNERS = ['id', 'player_id', 'key'];

export interface Column {
  table: string;
  name: string;
  owner: boolean;
}

export function textColumns(db: Db): Column[] {
  return db.all<Column>(sql`
    select t.name as "table", c.name,
           c.name in ${OWNERS} or exists (select 1 from pragma_foreign_key_list(t.name) k
                                          where k."from" = c.name and k."table" = 'players') as owner
    from sqlite_schema t, pragma_table_info(t.name) c
    where t.type = 'table' and lower(c.type) = 'text' order by t.name, c.cid`);
}

/** The id of a hired hand, or of a bond, begins with the player's. */
export function rowsOf({ table, name }: Column, playerId: string): SQL {
  const column = sql.identifier(name);
  return sql`from ${sql.identifier(table)} where ${column} = ${playerId} or ${column} glob ${`${playerId}[^0-9]*`}`;
}

export function deleteRows(db: Db, playerId: string): void {
  // Until the commit, so that the order of the tables does not matter.
  db.run(sql`pragma defer_foreign_keys = on`);
  for (const column of textColumns(db)) if (column.owner) db.run(sql`delete ${rowsOf(column, playerId)}`);
}

export function blankOut(db: Db, playerId: string, columns: Column[]): void {
  for (const { table, name } of columns) {
    const column = sql.identifier(name);
    db.run(sql`update ${sql.identifier(table)} set ${column} = replace(${column}, ${playerId}, ${NOBODY})
               where instr(${column}, ${playerId})`);
  }
}
