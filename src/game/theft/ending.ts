// How an outing ends: home safe, or found out and left to hide, run or bluff.
import { contentsOf, sackOf, type Thing, updateThing } from '../core/containers.ts';
import { type Turn, tell } from '../core/context.ts';
import { describe, itemOf, worthOf } from '../core/items.ts';
import { destroy } from '../core/ledger.ts';
import { type Offer, SAFE } from '../core/offers.ts';
import { back, begin } from '../core/stack.ts';
import { ensureMarks, marksOf } from '../world/bedrooms.ts';
import { allGuests, archetypeOf, checkOut, staff } from '../world/guests.ts';
import { isUntidy } from './bedside.ts';
import { allOutings, type Prowl, type Thief } from './prowl.ts';
import type { Ending } from './recap.ts';

export interface Escapes {
  worth: number;
  hide: Offer & { keeps: number };
  run: Offer & { rumour: number };
  bluff: Offer;
}

/** What was taken on this outing, and so is not yet safe. */
export function haulOf(turn: Turn, thief: Thief): Thing[] {
  return contentsOf(turn, sackOf(turn)).filter((thing) => thing.outingId === thief.outingId);
}

/** The best things that come to no more than half of the worth. */
function halfOf(turn: Turn, haul: Thing[]): Thing[] {
  let allowance = Math.ceil(worthOf(turn, haul) / 2);
  return haul
    .toSorted((a, b) => itemOf(turn, b).value - itemOf(turn, a).value)
    .filter((thing) => {
      const { value } = itemOf(turn, thing);
      if (value > allowance) return false;
      allowance -= value;
      return true;
    });
}

/** Talk of a thief reaches only that thief's marks, so it spoils nothing for anyone else. Returns how much there is. */
function spreadRumour(turn: Turn, thief: Thief, untidy: number, seen: boolean): number {
  const { rumour } = turn.content.balance;
  const marks = marksOf(turn);
  if (marks.some((mark) => thief.entered.includes(mark.id))) for (const mark of marks) checkOut(turn, mark);
  const talk = Math.min(untidy * rumour.untidy + (seen ? rumour.seen : 0), rumour.most);
  if (talk === 0) return 0;
  for (const mark of ensureMarks(turn))
    allGuests.save(turn.db, { ...mark, wariness: Math.min(mark.wariness + talk, rumour.most) });
  return talk;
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
  const untidy = thief.robbed
    .flatMap((id) => allGuests.find(db, id) ?? [])
    .filter((guest) => isUntidy(turn, guest)).length;
  allOutings.remove(db, thief.outingId);
  const rumour = thief.practice ? 0 : spreadRumour(turn, thief, untidy, ending === 'ran');

  const [keptItems, lostItems] = [kept, lost].map((things) => things.map((thing) => describe(turn, thing)));
  const story = { ending, lapsed, foundBy: thief.danger && (woken?.name ?? staff(turn, 'watchman').name), excuse };
  begin(turn, { kind: 'recap', state: { ...story, kept: keptItems ?? [], lost: lostItems ?? [], untidy, rumour } });
  tell(turn, { type: 'outing-ended', things: kept.length, practice: thief.practice });
}

export function endOuting(turn: Turn, thief: Thief, ending: Ending): void {
  back(turn);
  settleOuting(turn, thief, ending);
}

export function offerEscapes(prowl: Prowl): Escapes {
  const { turn, thief, guest } = prowl;
  const { waking, rumour } = turn.content.balance;
  const haul = haulOf(turn, thief);
  const wariness = thief.danger === 'waking' ? (guest?.wariness ?? 0) : 0;
  const fails = Math.min(100 - waking.bluff + wariness * waking.bluffPerWariness, 95);
  const bluff = (): void => endOuting(turn, thief, turn.chance.percent(fails) ? 'caught' : 'bluffed');
  return {
    worth: worthOf(turn, haul),
    hide: { ...prowl.final('hide', () => endOuting(turn, thief, 'hid')), keeps: worthOf(turn, halfOf(turn, haul)) },
    run: { ...prowl.final('run', () => endOuting(turn, thief, 'ran')), rumour: thief.practice ? 0 : rumour.seen },
    bluff: prowl.final('bluff', bluff, { ...SAFE, bluff: fails }),
  };
}
