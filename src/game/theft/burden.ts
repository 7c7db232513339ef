// The sack in the middle of an outing, where untying is heard and making room means leaving something behind.

import { allContainers, contentsOf, sackOf, type Thing } from '../core/containers.ts';
import { tell } from '../core/context.ts';
import { itemOf } from '../core/items.ts';
import { transfer } from '../core/ledger.ts';
import type { Offer } from '../core/offers.ts';
import { type Carried, canLeave, carried } from '../loot/handling.ts';
import { readLetter, untie } from '../loot/opening.ts';
import { makeGood } from '../morning/losses.ts';
import { spotsOf } from '../world/guests.ts';
import { discover, roomFor } from './pile.ts';
import type { Move, Prowl, Visit } from './prowl.ts';

export interface BurdenView {
  at: 'sack';
  things: (Carried & { leave?: Offer; untie?: Move; read?: Move })[];
  back: Offer;
}

function leaveBehind({ turn, guest, thief }: Visit, thing: Thing): void {
  const underBed = spotsOf(turn, guest)['under-bed'];
  const { name } = itemOf(turn, thing);
  const returning = thing.takenFrom === guest.id && thing.outingId !== thief.outingId;
  if (thing.takenFrom !== guest.id) thief.repaid.push(guest.id);
  transfer(turn, thing, underBed, 'left', roomFor(turn, underBed, thing));
  tell(turn, { type: 'left', name });
  if (returning && makeGood(turn, guest, name)) tell(turn, { type: 'made-good', name: guest.name });
}

/** Past this, there is no more room under a bed. */
const MOST_UNDER_BED = 20;

export function presentBurden(prowl: Prowl): BurdenView {
  const { turn, guest } = prowl;
  const { moves } = turn.content.balance;
  const roomUnderBed =
    guest && !prowl.thief.practice && contentsOf(turn, spotsOf(turn, guest)['under-bed']).length < MOST_UNDER_BED;
  const things = contentsOf(turn, sackOf(turn)).map((thing) => {
    const { bundle, text } = itemOf(turn, thing);
    return {
      ...carried(turn, thing),
      leave:
        roomUnderBed && canLeave(turn, thing, guest)
          ? prowl.free(`leave-${thing.id}`, () => leaveBehind(prowl as Visit, thing))
          : undefined,
      untie:
        bundle &&
        prowl.attempt(`untie-${thing.id}`, moves.untie, () => untie(turn, thing, () => ({ outingId: thing.outingId }))),
      read: text ? prowl.attempt(`read-${thing.id}`, moves.read, () => readLetter(turn, thing)) : undefined,
    };
  });
  const back = prowl.free('back', () => {
    const focus = prowl.thief.beforeSack ?? 'room';
    prowl.thief.focus = focus;
    // What was left behind may lie in the very pile that is returned to.
    if (typeof focus === 'object') discover(turn, allContainers.get(turn.db, focus.pile));
  });
  return { at: 'sack', things, back };
}
