// Resetting a player, and deleting their data. What they were part of is settled first, so nobody else loses by it.
import { eq, sql } from 'drizzle-orm';
import { param, rowsWhere } from '../../store/queries.ts';
import { players } from '../../store/schema/core.ts';
import { containers } from '../../store/schema/things.ts';
import { type Container, sackOf } from '../core/containers.ts';
import type { World } from '../core/context.ts';
import { bankrupt, empty } from '../core/ledger.ts';
import { allPlayers, openTurn, walkAway } from '../core/turn.ts';
import { type Crew, changeCrew } from '../raid/crew.ts';
import { endTrade, liveTradesOf } from '../trade/trades.ts';
import { checkOut, keptFor } from '../world/guests.ts';
import { touch } from '../world/outbox.ts';
import { calendarDay } from '../world/tidings.ts';
import { barFromGiving, retireRevision } from './leavers.ts';
import { blankOut, deleteRows, textColumns } from './traces.ts';

/** The columns that say which admin did what, and to whom. They outlast a reset. */
const ADMIN_RECORD = ['admin_id', 'about_id'];

const selectHands = rowsWhere(players, eq(players.employer, param('id')));
const selectContainers = rowsWhere(containers, eq(containers.playerId, param('id')));

export function containersOf(world: World, playerId: string): Container[] {
  return selectContainers(world.db, { id: playerId });
}

/** Tells a player's present game from any before or after it, so that a confirmation works only once. */
export function lifeOf(world: World, playerId: string): number | undefined {
  return allPlayers.find(world.db, playerId) && sackOf(openTurn(world, playerId)).id;
}

function changeCrewsOf(world: World, playerId: string, change: (crew: Crew) => void): void {
  const theirs = world.db.values<[number]>(sql`select id from crews where instr(seats || common, ${playerId})`);
  for (const [crewId] of theirs) changeCrew(world, crewId, change);
}

/** What they have got out stays in the haul, for the others to share. */
function waiveShares(crew: Crew, ids: string[]): void {
  for (const seat of crew.seats) if (ids.includes(seat.id)) seat.worked = false;
}

function strikeOff(crew: Crew, ids: string[]): void {
  const { common } = crew;
  crew.seats = crew.seats.filter((seat) => !ids.includes(seat.id));
  common.log = common.log.filter((entry) => !ids.some((id) => JSON.stringify(entry).includes(id)));
  common.roped = Object.fromEntries(Object.entries(common.roped).filter(([, by]) => !ids.includes(by)));
}

function dispossess(world: World, id: string): void {
  for (const mark of keptFor(world, id)) checkOut(world, mark);
  for (const container of containersOf(world, id)) empty(world, container, 'admin');
  bankrupt(world, id, 'admin');
}

/** Afterwards they are a newcomer. Their accounts in the ledger are closed, and pass to nobody. */
export function resetPlayer(world: World, playerId: string): void {
  const { db } = world;
  // The hands come first, or they would play on to the end of their outing when their employer left it.
  const ids = [...selectHands(db, { id: playerId }).map(({ id }) => id), playerId];
  if (allPlayers.find(db, playerId)) {
    for (const trade of liveTradesOf(world, playerId)) endTrade(world, trade, 'cancelled');
    changeCrewsOf(world, playerId, (crew) => waiveShares(crew, ids));
    for (const id of ids) walkAway(openTurn(world, id));
    for (const id of ids) dispossess(world, id);
    retireRevision(world, allPlayers.get(db, playerId));
  }
  changeCrewsOf(world, playerId, (crew) => strikeOff(crew, ids));
  if (db.run(sql`delete from tidings where instr(story, ${playerId})`).changes > 0)
    touch(world, 'gazette', calendarDay(world));
  deleteRows(db, playerId);
  blankOut(
    db,
    playerId,
    textColumns(db).filter(({ name }) => !ADMIN_RECORD.includes(name)),
  );
}

/** At their own request: a reset that also takes their id out of the admins' records. */
export function deleteData(world: World, playerId: string): void {
  if (allPlayers.find(world.db, playerId)) barFromGiving(world, playerId);
  resetPlayer(world, playerId);
  blankOut(world.db, playerId, textColumns(world.db));
}
