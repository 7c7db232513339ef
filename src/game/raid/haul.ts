// Leaving a crew, and the end of one: the haul is fenced, and split once, exactly and equally.

import { sql } from 'drizzle-orm';
import { PURSE_CEILING } from '../../store/schema/core.ts';
import { allContainers, contentsOf, everythingIn, type Thing } from '../core/containers.ts';
import { type Turn, tell, type World } from '../core/context.ts';
import { remind } from '../core/deadlines.ts';
import { byWorth, itemOf, worthOf } from '../core/items.ts';
import { coinsOf, empty, pay, transfer } from '../core/ledger.ts';
import type { Ending } from '../theft/recap.ts';
import { addCandles } from '../world/candles.ts';
import { CALENDAR_DAY } from '../world/clock.ts';
import { checkOut, guestsOf } from '../world/guests.ts';
import { type Crew, log, type Seat, STORES, saveCrew, seatOf, stillIn, storeOf } from './crew.ts';

declare module '../core/context.ts' {
  interface Events {
    'left-crew': { fate: Ending; worth: number };
  }
}

const MOST_SHOWN = 14;
const RECAP_KEPT = 2 * CALENDAR_DAY;

/** The odd coins go one each to the first seats. */
function equalShares(total: number, among: number): number[] {
  return Array.from({ length: among }, (_, i) => Math.floor(total / among) + Number(i < total % among));
}

function split(world: World, crew: Crew): void {
  const things = everythingIn(world, storeOf(world, crew, 'haul'));
  const total = worthOf(world, things);
  const partners = crew.seats.filter((seat) => seat.worked && seat.fate !== 'deserted');
  for (const [i, share] of equalShares(total, partners.length).entries()) {
    const seat = partners[i] as Seat;
    seat.share = Math.min(share, PURSE_CEILING - coinsOf(world, seat.id));
    pay(world, seat.id, seat.share, 'share');
  }
  world.inn.renown += total;
  crew.common.haul = {
    total,
    items: byWorth(world, things)
      .slice(0, MOST_SHOWN)
      .map(({ item }) => item),
  };
  for (const role of STORES) {
    const store = storeOf(world, crew, role);
    empty(world, store, role === 'haul' ? 'sale' : 'departure');
    allContainers.remove(world.db, store.id);
  }
  for (const guest of guestsOf(world, crew.id)) checkOut(world, guest);
  Object.assign(crew, { stage: 'over', since: world.now });
}

/** What they `kept`, but for story items, goes into the haul. The last one out settles it. An unused candle is kept. */
export function leaveCrew(turn: Turn, crew: Crew, fate: Ending, kept: Thing[]): void {
  const seat = seatOf(crew, turn.player.id) as Seat;
  const pooled = kept.filter((thing) => !itemOf(turn, thing).story);
  for (const thing of pooled) transfer(turn, thing, storeOf(turn, crew, 'haul'), 'pooling');
  if (crew.target !== null && !seat.worked) addCandles(turn, 1);
  Object.assign(seat, { fate, guestId: undefined, room: undefined });
  log(crew, seat.id, { type: 'left-crew', fate, worth: worthOf(turn, pooled) });
  if (stillIn(crew).length === 0) split(turn, crew);
  else if (!seat.hand) remind(turn, 'crew', `${crew.id}`, turn.now);
  saveCrew(turn, crew);
  tell(turn, { type: 'crew-moved', crewId: crew.id, beats: 0 });
}

export function haulSoFar(world: World, crew: Crew): number {
  return crew.stage === 'out'
    ? worthOf(world, contentsOf(world, storeOf(world, crew, 'haul')))
    : (crew.common.haul?.total ?? 0);
}

export function forgetOldCrews({ db, now }: World): void {
  db.run(sql`delete from crews where stage = 'over' and since < ${now - RECAP_KEPT}`);
  db.run(sql`delete from outbox where subject = 'raid' and key not in (select id from crews)`);
}
