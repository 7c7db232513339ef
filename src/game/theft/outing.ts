// The outing as an activity: the meters, the moves that are always there, and whichever place the thief is in.
import { sql } from 'drizzle-orm';
import type { Person } from '../../content/schema/people.ts';
import { auditOf, frames } from '../core/audit.ts';
import { sackOf, sizeOf } from '../core/containers.ts';
import { type Activity, type Phase, type Turn, tell } from '../core/context.ts';
import { worthOf } from '../core/items.ts';
import type { Offer } from '../core/offers.ts';
import { begin } from '../core/stack.ts';
import { phaseOf } from '../world/clock.ts';
import { type Guest, staff } from '../world/guests.ts';
import { type Secret, secretsOf } from '../world/secrets.ts';
import { type BedsideView, type BedView, presentBedside, viewBed } from './bedside.ts';
import { type BurdenView, presentBurden } from './burden.ts';
import { type Door, enter, entryId, stepOut, viewDoors } from './doors.ts';
import { type Escapes, endOuting, haulOf, offerEscapes, settleOuting } from './ending.ts';
import { type FistView, presentFist, presentRing, type RingView } from './hands.ts';
import { allOutings, type Move, Prowl, type Thief, type Visit } from './prowl.ts';
import { type PileView, presentPile } from './rummage.ts';
import { fullSleep, type SleeperView, viewSleeper } from './sleep.ts';

export interface CorridorView {
  at: 'landing';
  phase: Phase;
  doors: Door[];
  secrets: Secret[];
}

export type DangerView = { at: 'danger' } & Escapes & ({ bed: BedView } | { watchman: Person });

export interface OutingView<
  Place = CorridorView | BedsideView | PileView | RingView | FistView | BurdenView | DangerView,
> {
  kind: 'outing';
  practice: boolean;
  candle: { left: number; full: number };
  noise: { level: number; dog: number; watchman: number; dogStirred: boolean };
  sleeper?: SleeperView;
  sack: { count: number; holds: number; haul: number; worth: number; open?: Offer };
  place: Place;
  hold?: Move;
  landing?: Offer;
  kitchen?: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    outing: { state: Thief; view: OutingView };
  }
}

/** Begins an outing, already inside its first room. Nobody has heard anything yet, so the first door is silent. */
export function setOut(turn: Turn, guest: Guest, { practice }: { practice: boolean }): void {
  const { candles, moves } = turn.content.balance;
  const { id } = allOutings.add(turn.db, { phase: phaseOf(turn.inn.tick), noise: 0, dogStirred: false });
  const beats = Math.max(candles.beats - moves.enter.beats, 0);
  const thief: Thief = { outingId: id, beats, focus: 'room', entered: [], robbed: [], repaid: [], practice };
  const prowl = new Prowl(turn, thief);
  enter(prowl, guest);
  prowl.save();
  begin(turn, { kind: 'outing', state: thief });
}

function offerHolding(visit: Visit): Move | undefined {
  const { turn, outing, guest } = visit;
  const { hold } = turn.content.balance;
  return visit.attempt('hold', { beats: hold.beats, sleep: [0, 0], noise: [0, 0] }, () => {
    const regained = Math.max(Math.min(hold.sleep, fullSleep(turn, guest, outing.phase) - guest.bed.sleep), 0);
    guest.bed.sleep += regained;
    outing.noise = Math.max(outing.noise - hold.noise, 0);
    tell(turn, { type: 'held', regained });
  });
}

function presentPlace(prowl: Prowl): OutingView['place'] {
  const { turn, thief, outing } = prowl;
  const visit = prowl.guest && (prowl as Visit);
  if (thief.danger) {
    const by = visit && thief.danger === 'waking' ? { bed: viewBed(visit) } : { watchman: staff(turn, 'watchman') };
    return { at: 'danger', ...offerEscapes(prowl), ...by };
  }
  if (thief.focus === 'sack') return presentBurden(prowl);
  if (!visit) {
    const { enter: effort } = turn.content.balance.moves;
    const doors = viewDoors(turn, outing.phase, (guest) =>
      prowl.attempt(entryId(guest), effort, () => enter(prowl, guest)),
    );
    return { at: 'landing', phase: outing.phase, doors, secrets: secretsOf(turn) };
  }
  if (thief.focus === 'room') return presentBedside(visit);
  if (thief.focus === 'ring') return presentRing(visit);
  if (thief.focus === 'fist') return presentFist(visit);
  return presentPile(visit, thief.focus.pile);
}

export const outing: Activity<'outing'> = {
  binding: true,
  abandon: (turn, thief) => settleOuting(turn, thief, thief.danger ? 'hid' : 'home', true),
  present(turn, thief, offer) {
    const prowl = new Prowl(turn, thief, offer);
    const { guest, outing } = prowl;
    const { candles, noise, sack } = turn.content.balance;
    const haul = haulOf(turn, thief);
    const view: OutingView = {
      kind: 'outing',
      practice: thief.practice,
      candle: { left: thief.beats, full: candles.beats },
      noise: { level: outing.noise, dog: noise.dog, watchman: noise.watchman, dogStirred: outing.dogStirred },
      sleeper: guest && viewSleeper(turn, guest, outing.phase, prowl.known),
      sack: { count: sizeOf(turn, sackOf(turn).id), holds: sack.holds, haul: haul.length, worth: worthOf(turn, haul) },
      // In the dark, only the way out is left.
      place: presentPlace(thief.beats > 0 || thief.danger ? prowl : new Prowl(turn, thief)),
    };
    if (thief.danger) return view;

    view.kitchen = prowl.final('kitchen', () => endOuting(turn, thief, 'home'));
    if (thief.beats === 0) return view;
    if (guest) view.hold = offerHolding(prowl as Visit);
    if (guest && !thief.practice) view.landing = prowl.free('landing', () => stepOut(prowl));
    if (thief.focus !== 'sack' && view.sack.count > 0) {
      view.sack.open = prowl.free('sack', () => Object.assign(thief, { beforeSack: thief.focus, focus: 'sack' }));
    }
    return view;
  },
};

export const auditOutings = auditOf(
  sql`select format('outing %d has no thief', id) from outings
      where id not in (select state ->> 'outingId' from ${frames} where kind = 'outing')`,
  sql`select format('player %s is on an outing that has ended', player_id) from ${frames}
      where kind = 'outing' and state ->> 'outingId' not in (select id from outings)`,
  sql`with inside as (select state ->> 'guestId' as guest, state ->> 'outingId' as outing from ${frames}
                      where kind = 'outing' and guest is not null),
           held as (select id, visited_by from guests where visited_by is not null)
      select format('the room of guest %d is held by a thief who is not in it', id) from (select * from held except select * from inside)
      union all
      select format('a thief is in the room of guest %d without holding it', guest) from (select * from inside except select * from held)`,
);
