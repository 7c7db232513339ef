// How a thief's part in an outing ends, and what they keep.

import type { Person } from '../../content/schema/people.ts';
import { contentsOf, sackOf, type Thing, updateThing } from '../core/containers.ts';
import { type Turn, tell } from '../core/context.ts';
import { byWorth, describe, itemOf, worthOf } from '../core/items.ts';
import { destroy } from '../core/ledger.ts';
import { back, begin } from '../core/stack.ts';
import { targetOf } from '../raid/crew.ts';
import { leaveCrew } from '../raid/haul.ts';
import { marksOf } from '../world/bedrooms.ts';
import { allGuests, archetypeOf, checkOut, staff } from '../world/guests.ts';
import { isUntidy } from './bedside.ts';
import { stepOut } from './doors.ts';
import type { Robbery } from './events.ts';
import { allOutings } from './noise.ts';
import { Prowl, type Thief } from './prowl.ts';
import type { Ending } from './recap.ts';

/** What was taken on this outing, and so is not yet safe. */
export function haulOf(turn: Turn, thief: Thief, carrying: Thing[] = contentsOf(turn, sackOf(turn))): Thing[] {
  return carrying.filter((thing) => thing.outingId === thief.outingId);
}

/** The best things that come to no more than half of the worth. */
export function halfOf(turn: Turn, haul: Thing[]): Thing[] {
  let allowance = Math.ceil(worthOf(turn, haul) / 2);
  return byWorth(turn, haul).filter((thing) => {
    const { value } = itemOf(turn, thing);
    if (value > allowance) return false;
    allowance -= value;
    return true;
  });
}

function robberiesOf(turn: Turn, thief: Thief, kept: Thing[]): Robbery[] {
  return thief.robbed.flatMap((guestId) => {
    const guest = allGuests.find(turn.db, guestId);
    const things = byWorth(turn, kept).filter((thing) => thing.takenFrom === guestId);
    if (!guest || !things[0]) return [];
    const [best, worth] = [itemOf(turn, things[0]).name, worthOf(turn, things)];
    const prize = things.some((thing) => thing.id === guest.prizeId);
    return [{ guestId, best, worth, prize, untidy: isUntidy(turn, guest), repaid: thief.repaid.includes(guestId) }];
  });
}

export function watchmanOf({ turn, crew }: Prowl): Pick<Person, 'name' | 'face'> {
  const { name, face } = targetOf(turn, crew)?.guard ?? staff(turn, 'watchman');
  return { name, face };
}

function keptOf(turn: Turn, haul: Thing[], ending: Ending): Thing[] {
  if (ending === 'hid') return halfOf(turn, haul);
  return ending === 'caught' || ending === 'beaten' || ending === 'deserted' ? [] : haul;
}

/** A player's marks leave once any of them has been visited. */
function closeOuting({ turn, outing }: Prowl): void {
  allOutings.remove(turn.db, outing.id);
  const marks = marksOf(turn);
  if (marks.some((mark) => mark.disturbedBy === outing.id)) for (const mark of marks) checkOut(turn, mark);
}

/** Settles a thief's part in an outing, which is already off their stack, and begins its recap. */
export function settleOuting(turn: Turn, thief: Thief, ending: Ending, lapsed = false): void {
  const { chance, content } = turn;
  const prowl = new Prowl(turn, thief);
  const { crew, outing } = prowl;
  const haul = haulOf(turn, thief);
  const kept = keptOf(turn, haul, ending);
  const lost = haul.filter((thing) => !kept.includes(thing));
  for (const thing of lost) destroy(turn, thing, 'forfeit');
  for (const thing of kept) updateThing(turn, thing, { outingId: null });

  const woken = thief.danger === 'waking' ? prowl.guest : undefined;
  if (woken) woken.wariness += content.balance.waking.wariness;
  const excuse =
    woken && (ending === 'bluffed' || ending === 'caught') ? chance.pick(archetypeOf(turn, woken).bluffs) : undefined;
  const foundBy = thief.danger && (woken ?? watchmanOf(prowl)).name;
  // Having found somebody, the watchman is satisfied for a while.
  if (thief.danger === 'watchman') outing.noise = Math.min(outing.noise, content.balance.noise.dog);
  allOutings.save(turn.db, outing);
  stepOut(prowl);

  const [keptItems = [], lostItems = []] = [kept, lost].map((things) => things.map((thing) => describe(turn, thing)));
  const story = { ending, lapsed, foundBy, excuse, crewId: crew?.id, kept: keptItems, lost: lostItems };
  if (turn.player.employer === null) begin(turn, { kind: 'recap', state: story });
  // Nobody at a raid's target will be at the inn in the morning.
  const aftermath = crew?.target ? { robberies: [] } : { robberies: robberiesOf(turn, thief, kept), woken: woken?.id };
  const { practice, fought } = thief;
  tell(turn, {
    type: 'outing-ended',
    ending,
    things: kept.length,
    stolen: worthOf(
      turn,
      kept.filter(({ origin }) => origin === null),
    ),
    practice,
    fought: fought !== undefined,
    ...aftermath,
  });
  if (crew) leaveCrew(turn, crew, ending, kept);
  if (crew?.stage !== 'out') closeOuting(prowl);
}

export function endOuting(turn: Turn, thief: Thief, ending: Ending): void {
  back(turn);
  settleOuting(turn, thief, ending, turn.proxy);
}
