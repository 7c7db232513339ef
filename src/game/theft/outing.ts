// The outing as an activity: the meters, the moves that are always there, and whichever place the thief is in.

import { sql } from 'drizzle-orm';
import type { Person } from '../../content/schema/people.ts';
import { auditOf, frames } from '../core/audit.ts';
import { allContainers, contentsOf, sackOf } from '../core/containers.ts';
import { type Activity, tell } from '../core/context.ts';
import { worthOf } from '../core/items.ts';
import type { Offer } from '../core/offers.ts';
import { clamp } from '../core/sums.ts';
import { roomTaken } from '../loot/handling.ts';
import { presentTeam, type TeamView } from '../raid/teamwork.ts';
import { type BedsideView, type BedView, presentBedside, viewBed } from './bedside.ts';
import { type BurdenView, presentBurden } from './burden.ts';
import { type CorridorView, presentCorridor } from './corridor.ts';
import { stepOut } from './doors.ts';
import { endOuting, haulOf, settleOuting, watchmanOf } from './ending.ts';
import { type Escapes, offerEscapes } from './escapes.ts';
import { type FistView, grippedBy, presentFist, presentRing, type RingView } from './hands.ts';
import type { NoiseView } from './noise.ts';
import { type Move, Prowl, type Thief, type Visit } from './prowl.ts';
import { type PileView, presentPile } from './rummage.ts';
import { fullSleep, type SleeperView, viewSleeper } from './sleep.ts';

export type DangerView = { at: 'danger' } & Escapes & ({ bed: BedView } | { watchman: Pick<Person, 'name' | 'face'> });

export interface OutingView<
  Place = CorridorView | BedsideView | PileView | RingView | FistView | BurdenView | DangerView,
> {
  kind: 'outing';
  practice: boolean;
  candle: { left: number; full: number };
  noise: NoiseView;
  crew?: TeamView;
  sleeper?: SleeperView;
  sack: { count: number; holds: number; haul: number; worth: number; open?: Offer };
  place: Place;
  hold?: Move;
  landing?: Offer;
  kitchen?: Offer;
  /** For a hired hand: making off with what they carry. */
  desert?: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    outing: { state: Thief; view: OutingView };
  }
}

function offerHolding(prowl: Prowl): Move | undefined {
  const { turn, outing, guest } = prowl;
  const { hold } = turn.content.balance;
  return prowl.attempt('hold', { beats: hold.beats, sleep: [0, 0], noise: [0, 0] }, () => {
    const regained = guest ? clamp(fullSleep(turn, guest, outing.phase) - guest.bed.sleep, 0, hold.sleep) : 0;
    if (guest) guest.bed.sleep += regained;
    outing.noise = Math.max(outing.noise - hold.noise, 0);
    tell(turn, { type: 'held', regained });
  });
}

/** What the thief was bent over may since have been taken, or covered up, by one of their crew. */
function presentPlace(prowl: Prowl): OutingView['place'] {
  const { turn, thief } = prowl;
  const { focus } = thief;
  const visit = prowl.guest && (prowl as Visit);
  if (thief.danger) {
    const by = visit && thief.danger === 'waking' ? { bed: viewBed(visit) } : { watchman: watchmanOf(prowl) };
    return { at: 'danger', ...offerEscapes(prowl), ...by };
  }
  if (focus === 'sack') return presentBurden(prowl);
  if (!visit) return presentCorridor(prowl);
  if (focus === 'ring' && viewBed(visit).finds.finger) return presentRing(visit);
  if (focus === 'fist' && viewBed(visit).finds.fist && grippedBy(visit).id === thief.reachedFor)
    return presentFist(visit);
  if (typeof focus === 'object' && allContainers.find(turn.db, focus.pile)?.open) return presentPile(visit, focus.pile);
  return presentBedside(visit);
}

export const outing: Activity<'outing'> = {
  binding: true,
  modifiers: (thief) => thief.modifiers,
  abandon: (turn, thief) => settleOuting(turn, thief, thief.fought ?? (thief.danger ? 'hid' : 'home'), true),
  present(turn, thief, offer) {
    const prowl = new Prowl(turn, thief, offer);
    const { guest, outing } = prowl;
    const { candles, sack } = turn.content.balance;
    const carrying = contentsOf(turn, sackOf(turn));
    const haul = haulOf(turn, thief, carrying);
    const view: OutingView = {
      kind: 'outing',
      practice: thief.practice,
      candle: { left: thief.beats, full: candles.beats },
      noise: prowl.noise,
      crew: presentTeam(prowl, thief.beats > 0 && !thief.danger),
      sleeper: guest && viewSleeper(turn, guest, outing.phase, prowl.known),
      sack: { count: roomTaken(turn, carrying), holds: sack.holds, haul: haul.length, worth: worthOf(turn, haul) },
      // In the dark, only the way out is left.
      place: presentPlace(thief.beats > 0 || thief.danger ? prowl : new Prowl(turn, thief)),
    };
    if (view.sleeper && thief.danger === 'waking') Object.assign(view.sleeper, { sleep: 0, breath: undefined });
    if (thief.danger) return view;

    view.kitchen = prowl.final('kitchen', () => endOuting(turn, thief, 'home'));
    if (prowl.seat?.hand) view.desert = prowl.final('desert', () => endOuting(turn, thief, 'deserted'));
    if (thief.beats === 0) return view;
    if (guest || prowl.guardsWay.length > 0) view.hold = offerHolding(prowl);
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
