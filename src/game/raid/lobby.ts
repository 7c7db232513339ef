// A raider's own side of the lobby: their role, their hired hands, and for the leader, the target.
import { type CrewRole, ROLES } from '../../content/schema/raids.ts';
import type { Activity } from '../core/context.ts';
import type { Offer } from '../core/offers.ts';
import { back } from '../core/stack.ts';
import { did } from '../goals/deeds.ts';
import { handId, handsFor } from '../hands/party.ts';
import { postOn } from '../world/outbox.ts';
import { type CrewView, viewCrew } from './board.ts';
import { freeRole, getCrew, MOST_RAIDERS, newSeat, type Seat, saveCrew, seatOf } from './crew.ts';
import { standUp, start, targetsFor } from './muster.ts';

export interface LobbyView {
  kind: 'lobby';
  crew: CrewView;
  you: string;
  /** Discord will not show its public message. */
  unposted: boolean;
  roles: { role: CrewRole; take: Offer }[];
  /** For the leader. */
  targets: { name: string; text: string; choose: Offer }[];
  hands: { name: string; text: string; role: CrewRole; seated: boolean; toggle: Offer }[];
  start: Offer;
  leave: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    lobby: { state: { crewId: number }; view: LobbyView };
  }
}

export const lobby: Activity<'lobby'> = {
  binding: true,
  abandon: (turn, { crewId }) => standUp(turn, crewId),
  present(turn, { crewId }, offer) {
    const [crew, you, post] = [getCrew(turn, crewId), turn.player.id, postOn(turn, 'raid', crewId)];
    const mine = seatOf(crew, you) as Seat;
    const change = (id: string, work: () => void): Offer =>
      offer(id, () => {
        work();
        saveCrew(turn, crew);
      });
    const hands = handsFor(turn).flatMap(([id, { name, text, role }]) => {
      const seat = crew.seats.find(({ hand }) => hand?.id === id);
      if (seat ? seat.hand?.employer !== you : crew.seats.length >= MOST_RAIDERS) return [];
      const hired = newSeat(turn, handId(you, id), freeRole(crew.seats, [role, ...ROLES]), { id, employer: you });
      const toggle = seat
        ? change(`dismiss-${id}`, () => crew.seats.splice(crew.seats.indexOf(seat), 1))
        : change(`hire-${id}`, () => {
            crew.seats.push(hired);
            did(turn, 'hire', id);
          });
      return [{ name, text, role: (seat ?? hired).role, seated: seat !== undefined, toggle }];
    });
    const others = crew.seats[0] === mine ? targetsFor(turn).filter(([id]) => id !== crew.target) : [];
    const leave = (): void => {
      standUp(turn, crewId);
      back(turn);
    };
    return {
      kind: 'lobby',
      crew: viewCrew(turn, crew),
      you,
      unposted: post?.status !== 'live' || (post.messageId === null && post.sent >= post.revision),
      roles: ROLES.filter((role) => role !== mine.role).map((role) => ({
        role,
        take: change(`role-${role}`, () => Object.assign(mine, { role })),
      })),
      targets: others.map(([target, { name, text }]) => ({
        name,
        text,
        choose: change(`target-${target}`, () => Object.assign(crew, { target })),
      })),
      hands,
      start: offer('start', () => start(turn, crew)),
      leave: offer('leave', leave),
    };
  },
};
