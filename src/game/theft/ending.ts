// How an outing ends: home safe, or found out and left to hide, run or bluff.
import { contentsOf, sackOf, type Thing, updateThing } from '../core/containers.ts';
import { type Turn, tell } from '../core/context.ts';
import { describe, itemOf, worthOf } from '../core/items.ts';
import { destroy } from '../core/ledger.ts';
import { type Offer, SAFE } from '../core/offers.ts';
import { back, begin } from '../core/stack.ts';
import { clamp } from '../core/sums.ts';
import { marksOf } from '../world/bedrooms.ts';
import { trustOf } from '../world/bonds.ts';
import { keyOf } from '../world/cast.ts';
import { allGuests, archetypeOf, checkOut, staff } from '../world/guests.ts';
import { isUntidy } from './bedside.ts';
import type { Robbery } from './events.ts';
import { allOutings, type Prowl, type Thief } from './prowl.ts';
import type { Ending } from './recap.ts';

export interface Escapes {
  worth: number;
  hide: Offer & { keeps: number };
  run: Offer;
  bluff: Offer;
  /** For running, and for a bluff that fails. */
  suspicion: number;
}

/** What was taken on this outing, and so is not yet safe. */
export function haulOf(turn: Turn, thief: Thief): Thing[] {
  return contentsOf(turn, sackOf(turn)).filter((thing) => thing.outingId === thief.outingId);
}

function byWorth(turn: Turn, things: Thing[]): Thing[] {
  return things.toSorted((a, b) => itemOf(turn, b).value - itemOf(turn, a).value);
}

/** The best things that come to no more than half of the worth. */
function halfOf(turn: Turn, haul: Thing[]): Thing[] {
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

/** Settles an outing that is already off the stack, and begins its recap. */
export function settleOuting(turn: Turn, thief: Thief, ending: Ending, lapsed = false): void {
  const { db, chance, content } = turn;
  const haul = haulOf(turn, thief);
  const kept = ending === 'hid' ? halfOf(turn, haul) : ending === 'caught' ? [] : haul;
  const lost = haul.filter((thing) => !kept.includes(thing));
  for (const thing of lost) destroy(turn, thing, 'forfeit');
  for (const thing of kept) updateThing(turn, thing, { outingId: null });

  const woken = thief.danger === 'waking' ? allGuests.get(db, thief.guestId as number) : undefined;
  if (woken) allGuests.save(db, { ...woken, wariness: content.balance.waking.wariness + woken.wariness });
  const excuse =
    woken && (ending === 'bluffed' || ending === 'caught') ? chance.pick(archetypeOf(turn, woken).bluffs) : undefined;
  allOutings.remove(db, thief.outingId);

  const [keptItems = [], lostItems = []] = [kept, lost].map((things) => things.map((thing) => describe(turn, thing)));
  const story = { ending, lapsed, foundBy: thief.danger && (woken?.name ?? staff(turn, 'watchman').name), excuse };
  begin(turn, { kind: 'recap', state: { ...story, kept: keptItems, lost: lostItems } });
  const [robberies, { practice }] = [robberiesOf(turn, thief, kept), thief];
  tell(turn, { type: 'outing-ended', ending, things: kept.length, practice, robberies, woken: woken?.id });
  const marks = marksOf(turn);
  if (marks.some((mark) => thief.entered.includes(mark.id))) for (const mark of marks) checkOut(turn, mark);
}

export function endOuting(turn: Turn, thief: Thief, ending: Ending): void {
  back(turn);
  settleOuting(turn, thief, ending);
}

export function offerEscapes(prowl: Prowl): Escapes {
  const { turn, thief, guest } = prowl;
  const { waking, suspicion } = turn.content.balance;
  const haul = haulOf(turn, thief);
  const woken = thief.danger === 'waking' ? guest : undefined;
  const trust = trustOf(turn, woken ? keyOf(woken) : 'watchman');
  const believed = waking.bluff + trust * waking.bluffPerTrust - (woken?.wariness ?? 0) * waking.bluffPerWariness;
  const fails = clamp(100 - believed, 0, 95);
  const bluff = (): void => endOuting(turn, thief, turn.chance.percent(fails) ? 'caught' : 'bluffed');
  return {
    worth: worthOf(turn, haul),
    hide: { ...prowl.final('hide', () => endOuting(turn, thief, 'hid')), keeps: worthOf(turn, halfOf(turn, haul)) },
    run: prowl.final('run', () => endOuting(turn, thief, 'ran')),
    bluff: prowl.final('bluff', bluff, { ...SAFE, fails }),
    suspicion: thief.practice ? 0 : suspicion.seen,
  };
}
