// A player's time in the common room, which serving, eavesdropping and charming all draw on.

import type { Face } from '../../content/schema/people.ts';
import type { Shift } from '../../store/schema/core.ts';
import type { Phase, Turn } from '../core/context.ts';
import type { Offer, Offerer, Risk } from '../core/offers.ts';
import { type ErrandView, errandAt } from '../goals/story.ts';
import { type Bond, bondWith, saveBond } from '../world/bonds.ts';
import { keyOf, titleOf } from '../world/cast.ts';
import { dusksBy, nextDusk, phaseOf } from '../world/clock.ts';
import { isTipsy } from '../world/guests.ts';
import type { Corner, Seat } from '../world/seating.ts';

/** Counted when someone looks, so dusk costs the same however many play. */
export function shiftOf({ player, inn }: Turn): Shift {
  const dusk = dusksBy(inn.tick);
  if (player.shift && player.shift.dusk === dusk) return player.shift;
  return { dusk, moments: 0, corner: 'bar', orders: 0, bowls: 0, stoked: false, overheard: 0 };
}

export function momentsLeft(turn: Turn): number {
  return Math.max(turn.content.balance.chores.moments - shiftOf(turn).moments, 0);
}

export interface Chore extends Offer {
  moments: number;
}

interface ChoreTerms {
  id: string;
  /** Where it is done, if it may mean a walk. */
  corner?: Corner;
  moments?: number;
  risk?: Risk;
}

/** Offers a move that takes moments, if there are enough. One that comes to need a walk is a different move. */
export function offerChore(
  turn: Turn,
  offer: Offerer,
  terms: ChoreTerms,
  work: (shift: Shift) => void,
): Chore | undefined {
  const shift = shiftOf(turn);
  const { id, corner = shift.corner, risk } = terms;
  const far = corner !== shift.corner;
  const moments = (terms.moments ?? 1) + (far ? turn.content.balance.chores.walk : 0);
  if (moments > momentsLeft(turn)) return undefined;
  const perform = (): void => {
    turn.player.shift = Object.assign(shift, { corner, moments: shift.moments + moments });
    work(shift);
  };
  return { ...offer(far ? `${id}-far` : id, perform, risk), moments };
}

/** They will have no more to do with the player until dusk. */
export function offend(turn: Turn, bond: Bond): void {
  saveBond(turn, { ...bond, trust: bond.trust - 1, today: { ...bond.today, offended: true } });
}

export interface PatronView {
  tag: number;
  name: string;
  title: string;
  face: Face;
  corner: Corner;
  mark: boolean;
  talking: boolean;
  mutter?: string;
  drunk: boolean;
  trust: number;
  offended: boolean;
}

export interface Patron extends Seat {
  bond: Bond;
  view: PatronView;
}

export function patronsOf(turn: Turn, seats: Seat[]): Patron[] {
  return seats.map((seat, i) => {
    const { guest, corner, talking, mutter } = seat;
    const bond = bondWith(turn, keyOf(guest));
    const who = { tag: i + 1, name: guest.name, title: titleOf(turn, guest), face: guest.face };
    const standing = { mark: guest.markOf !== null, trust: bond.trust, offended: bond.today.offended };
    return { ...seat, bond, view: { ...who, ...standing, corner, talking, mutter, drunk: isTipsy(turn, guest) } };
  });
}

/** What every screen of the common room shows. */
export interface RoomView<P extends PatronView = PatronView> {
  phase: Phase;
  patrons: P[];
  corner: Corner;
  moments: { left: number; renewedAt: number };
  pot: { left: number; full: number };
  blazing: boolean;
  /** What the story wants done here. */
  errand?: ErrandView;
}

export function viewRoom<P extends PatronView>(turn: Turn, patrons: P[]): RoomView<P> {
  const { corner, bowls, stoked } = shiftOf(turn);
  const full = turn.content.balance.serving.pot;
  return {
    phase: phaseOf(turn.inn.tick),
    patrons,
    corner,
    moments: { left: momentsLeft(turn), renewedAt: nextDusk(turn.inn) },
    pot: { left: Math.max(full - bowls, 0), full },
    blazing: stoked,
    errand: errandAt(turn, 'common-room'),
  };
}
