// Whole raids, in which the raiders take it in turns to click.
import { ROLES } from '../src/content/schema/raids.ts';
import type { Offer } from '../src/game/core/offers.ts';
import { openLobby, raidCalls } from '../src/game/raid/calls.ts';
import type { LobbyView } from '../src/game/raid/lobby.ts';
import { type Chooser, isOut, shareOf } from './outings.ts';
import type { Seat } from './table.ts';

export interface Plan {
  target: string;
  /** Hired by the leader. */
  hands?: string[];
}

/** Makes a move by its id, if it is on offer. */
export function makeIfOffered(seat: Seat, id: string): void {
  const offer = seat.look().offers.find((each) => each.id === id);
  if (offer) seat.make(offer);
}

/** The first of them leads. Returns the raid's id. */
export function gather(seats: Seat[], { target, hands = [] }: Plan, roles: readonly string[] = ROLES): number {
  const [leader, ...others] = seats as [Seat, ...Seat[]];
  const { crew } = leader.visit((session) => session.attempt((turn) => openLobby(turn, 'channel'))).view as LobbyView;
  for (const seat of others) seat.visit((session) => session.attempt((turn) => raidCalls.join(turn, crew.id)));
  for (const [i, seat] of seats.entries()) makeIfOffered(seat, `role-${roles[i % roles.length]}`);
  for (const id of [`target-${target}`, ...hands.map((hand) => `hire-${hand}`), 'start']) makeIfOffered(leader, id);
  return crew.id;
}

/** Plays a raid that has started to its end. Returns each raider's share and moves. */
export function playRaid(seats: Seat[], chooserFor: (seat: Seat) => Chooser): { coins: number; moves: string[] }[] {
  const raiders = seats.map((seat) => ({ seat, choose: chooserFor(seat), moves: [] as string[] }));
  for (let inside = raiders; inside.length > 0; inside = inside.filter(({ seat }) => isOut(seat.report))) {
    for (const { seat, choose, moves } of inside) {
      const move: Offer = choose(seat.look());
      moves.push(move.id);
      seat.make(move);
    }
  }
  return raiders.map(({ seat, moves }) => ({ coins: shareOf(seat.look()), moves }));
}
