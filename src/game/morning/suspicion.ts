// Suspicion from one dawn to the next: the magistrate's search, its fading, and the inn's own.

import { gte, sql } from 'drizzle-orm';
import { param, rowsWhere } from '../../store/queries.ts';
import { players } from '../../store/schema/core.ts';
import type { Turn, World } from '../core/context.ts';
import { setFlag } from '../core/flags.ts';
import { itemOf } from '../core/items.ts';
import { coinsOf, pay } from '../core/ledger.ts';
import { allPlayers, openTurn } from '../core/turn.ts';
import { giveUp, stolenGoods } from '../loot/handling.ts';
import { announce, inform } from '../world/tidings.ts';

/** A player who has not been in for this many game days does not count towards the inn's suspicion. */
const ON_THE_BOOKS = 30;

const selectSuspects = rowsWhere(players, gte(players.suspicion, param('least')), players.id);

/** He takes what was stolen and is in the sack, but not the haul of an outing that is still going on. */
function search(turn: Turn): void {
  const { player, content } = turn;
  const stolen = stolenGoods(turn).filter((thing) => thing.outingId === null);
  const share = stolen.length > 0 ? content.balance.suspicion.finePercent / 100 : 0;
  const fine = Math.floor(coinsOf(turn, player.id) * share);
  for (const thing of stolen) giveUp(turn, thing, 'search');
  pay(turn, player.id, -fine, 'search');
  setFlag(turn, 'was-searched');
  const missedSince = player.missedSince ?? Math.min(player.playedAt, turn.now);
  allPlayers.save(turn.db, { ...player, suspicion: Math.floor(player.suspicion / 2), missedSince });
  inform(turn, player.id, { type: 'confiscated', names: stolen.map((thing) => itemOf(turn, thing).name), fine });
  announce(turn, { type: 'searched', playerId: player.id });
}

/** This comes before the dawn's losses are noticed, so a search is always a day's warning away. */
export function searchAndForget(world: World): void {
  const { search: least, fades } = world.content.balance.suspicion;
  if (!world.inn.dormant) for (const { id } of selectSuspects(world.db, { least })) search(openTurn(world, id));
  world.db.run(sql`update players set suspicion = max(suspicion - ${fades}, 0) where suspicion > 0`);
}

export function judgeInn({ db, inn, now, content }: World): void {
  const since = now - ON_THE_BOOKS * inn.dayLength;
  const { mean } = db.get<{ mean: number | null }>(
    sql`select avg(suspicion) as mean from players where employer is null and played_at >= ${since}`,
  );
  inn.suspicion = Math.min(Math.round(mean ?? 0), inn.suspicion + content.balance.suspicion.mostInADawn);
}

export interface SuspicionView {
  level: number;
  searchAt: number;
  /** The traits that it makes new marks bring. */
  guards: string[];
}

export function viewSuspicion({ player: { suspicion: level }, content }: Turn): SuspicionView {
  const { search: searchAt, guards } = content.balance.suspicion;
  const brought = guards.filter(({ from }) => level >= from);
  return { level, searchAt, guards: brought.flatMap(({ trait }) => content.traits.get(trait)?.name ?? []) };
}
