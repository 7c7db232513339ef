// All that an inn holds about one person, for them to take away. What the game hides from them stays hidden.
import { type SQL, sql } from 'drizzle-orm';
import type { World } from '../core/context.ts';
import { allPlayers, openTurn } from '../core/turn.ts';
import { belongings } from '../loot/handling.ts';
import { containersOf } from './erasing.ts';
import { barredUntil } from './leavers.ts';
import { rowsOf, textColumns } from './traces.ts';

type Row = Record<string, unknown>;

/** Keeps the file well inside Discord's limit on uploads. */
const MOST_ENTRIES = 20_000;
/** The game's secrets: what a player's marks are like, whether a loss will be noticed, and the state of play. */
const WITHHELD = { tables: ['guests', 'losses'], columns: ['stack', 'news', 'pursuits'] };

function readable(value: unknown): unknown {
  if (value instanceof Buffer) return value.toString('hex');
  return typeof value === 'string' && /^[[{]/.test(value) ? JSON.parse(value) : value;
}

function ownRows({ db }: World, playerId: string): Record<string, Row[]> {
  const owners = textColumns(db).filter(({ table, owner }) => owner && !WITHHELD.tables.includes(table));
  const tidy = (row: Row): Row =>
    Object.fromEntries(
      Object.entries(row).flatMap(([name, value]) =>
        WITHHELD.columns.includes(name) ? [] : [[name, readable(value)]],
      ),
    );
  const tables = owners.map((column) => [
    column.table,
    db.all<Row>(sql`select * ${rowsOf(column, playerId)}`).map(tidy),
  ]);
  return Object.fromEntries(tables.filter(([, rows]) => rows?.length));
}

export function dossierOn(world: World, playerId: string): Row {
  const rows = (query: SQL): Row[] => world.db.all<Row>(query);
  const turn = allPlayers.find(world.db, playerId) && openTurn(world, playerId);
  const containers = containersOf(world, playerId);
  const accounts = [`purse:${playerId}`, `bank:${playerId}`, ...containers.map(({ id }) => `container:${id}`)];
  return {
    user_id: playerId,
    exported_at: world.now,
    ...ownRows(world, playerId),
    things:
      turn && Object.fromEntries(containers.map((each) => [each.role, belongings(turn, each).map(({ item }) => item)])),
    doing: turn?.stack.map(({ kind }) => kind),
    trades: rows(
      sql`select id, asker_id, asked_id, stage, ends_at from trades where ${playerId} in (asker_id, asked_id)`,
    ),
    crews: rows(sql`select id, target, stage, since from crews where instr(seats || common, ${playerId})`),
    gazette: rows(sql`select at, story ->> 'type' as story from tidings where instr(story, ${playerId})`),
    admin_acts: rows(sql`select at, admin_id = ${playerId} as by_you, text from admin_acts
                         where ${playerId} in (admin_id, about_id)`),
    barred_from_giving_until: barredUntil(world, playerId),
    ledger: rows(sql`select at, reason, asset, quantity, source, target from ledger
                     where source in ${accounts} or target in ${accounts} order by id desc limit ${MOST_ENTRIES}`),
  };
}
