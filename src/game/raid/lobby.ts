// Getting a raid together, and what can be done to one from its public board.
import { type CrewRole, ROLES, type Target } from '../../content/schema/raids.ts';
import { type Activity, type Turn, tell } from '../core/context.ts';
import { holds } from '../core/language.ts';
import { type Offer, Refusal } from '../core/offers.ts';
import { back, begin, isBusy } from '../core/stack.ts';
import { closeTurn, openTurn } from '../core/turn.ts';
import { handId, handsFor } from '../hands/party.ts';
import { allOutings } from '../theft/noise.ts';
import { launch } from '../theft/setting-out.ts';
import { addCandles, candlesOf } from '../world/candles.ts';
import { type Post, postOn, publish } from '../world/outbox.ts';
import { type CrewView, viewCrew } from './board.ts';
import {
  type Crew,
  changeCrew,
  findCrew,
  formCrew,
  freeRole,
  getCrew,
  log,
  MOST_RAIDERS,
  newSeat,
  type Seat,
  saveCrew,
  seatOf,
  targetOf,
} from './crew.ts';

export interface LobbyView {
  kind: 'lobby';
  crew: CrewView;
  you: string;
  /** What has become of its public message. */
  board?: Post['status'];
  roles: { role: CrewRole; take: Offer }[];
  /** For the leader. */
  targets: { name: string; text: string; choose: Offer }[];
  hands: { name: string; text: string; role: CrewRole; seated: boolean; toggle: Offer }[];
  start: Offer;
  leave: Offer;
}

declare module '../core/offers.ts' {
  interface Reasons
    extends Record<
      | 'no-candle'
      | 'no-target'
      | 'crew-full'
      | 'under-way'
      | 'raid-over'
      | 'not-in-crew'
      | 'not-onlooker'
      | 'distracted',
      true
    > {}
}

declare module '../core/context.ts' {
  interface Activities {
    lobby: { state: { crewId: number }; view: LobbyView };
  }
  interface Events {
    distracted: object;
  }
}

function targetsFor(turn: Turn): [string, Target][] {
  return [...turn.content.targets].filter(([, target]) => holds(turn, target.when));
}

/** A person may take a hired hand's seat. */
function sitDown(turn: Turn, crew: Crew): void {
  if (isBusy(turn)) throw new Refusal('busy');
  if (candlesOf(turn).count === 0) throw new Refusal('no-candle');
  const bumped = crew.seats.length < MOST_RAIDERS ? undefined : crew.seats.findLast((seat) => seat.hand);
  crew.seats = crew.seats.filter((seat) => seat !== bumped);
  if (crew.seats.length >= MOST_RAIDERS) throw new Refusal('crew-full');
  crew.seats.push(newSeat(turn, turn.player.id, freeRole(crew.seats, ROLES)));
  saveCrew(turn, crew);
  turn.stack.length = 0;
  begin(turn, { kind: 'lobby', state: { crewId: crew.id } });
}

export function openLobby(turn: Turn, channelId: string): void {
  const targets = targetsFor(turn);
  if (targets.length === 0) throw new Refusal('no-target');
  const crew = formCrew(turn, turn.chance.pick(targets)[0], []);
  sitDown(turn, crew);
  publish(turn, 'raid', channelId, crew.id);
}

/** Their hired hands go with them, and the next person leads. */
function standUp(turn: Turn, crewId: number): void {
  changeCrew(turn, crewId, (crew) => {
    const staying = crew.seats.filter((seat) => (seat.hand?.employer ?? seat.id) !== turn.player.id);
    crew.seats = staying.toSorted((a, b) => Number(!!a.hand) - Number(!!b.hand));
    if (staying.length === 0) Object.assign(crew, { stage: 'over', since: turn.now });
  });
}

function start(turn: Turn, crew: Crew): void {
  if (!targetOf(turn, crew)) throw new Refusal('no-target');
  const turns = crew.seats.map((seat) =>
    seat.id === turn.player.id ? turn : openTurn(turn, seat.id, seat.hand?.employer),
  );
  for (const each of turns) {
    each.stack.length = 0;
    if (each.player.employer === null) addCandles(each, -1);
  }
  launch(turns, { crew });
  for (const each of turns) if (each !== turn) closeTurn(each);
}

function raidAt(turn: Turn, crewId: number, stage: Crew['stage']): Crew {
  const crew = findCrew(turn, crewId);
  if (crew?.stage !== stage || crew.target === null)
    throw new Refusal(crew?.stage === 'out' ? 'under-way' : 'raid-over');
  return crew;
}

/** The buttons of a raid's public message, which anyone may press. For one of the crew, a late press just shows their panel. */
export const raidCalls = {
  join(turn: Turn, crewId: number): void {
    if (!findCrew(turn, crewId)?.seats.some(({ id }) => id === turn.player.id))
      sitDown(turn, raidAt(turn, crewId, 'lobby'));
  },
  start(turn: Turn, crewId: number): void {
    const crew = findCrew(turn, crewId);
    if (!crew || !seatOf(crew, turn.player.id)) throw new Refusal('not-in-crew');
    if (crew.stage === 'lobby') start(turn, crew);
  },
  distract(turn: Turn, crewId: number): void {
    const crew = raidAt(turn, crewId, 'out');
    if (seatOf(crew, turn.player.id)) throw new Refusal('not-onlooker');
    if (crew.common.distracted) throw new Refusal('distracted');
    const outing = allOutings.get(turn.db, crew.common.outingId as number);
    allOutings.save(turn.db, {
      ...outing,
      noise: Math.max(outing.noise - turn.content.balance.crew.distraction, 0),
      dogStirred: false,
    });
    crew.common.distracted = true;
    log(crew, turn.player.id, { type: 'distracted' });
    saveCrew(turn, crew);
    tell(turn, { type: 'distracted' });
  },
};

export const lobby: Activity<'lobby'> = {
  binding: true,
  abandon: (turn, { crewId }) => standUp(turn, crewId),
  present(turn, { crewId }, offer) {
    const [crew, you] = [getCrew(turn, crewId), turn.player.id];
    const mine = seatOf(crew, you) as Seat;
    const change = (id: string, work: () => void): Offer =>
      offer(id, () => {
        work();
        saveCrew(turn, crew);
      });
    const hands = handsFor(turn).flatMap(([id, { name, text, role }]) => {
      const seat = crew.seats.find(({ hand }) => hand?.id === id);
      if (seat ? seat.hand?.employer !== you : crew.seats.length >= MOST_RAIDERS) return [];
      const toggle = seat
        ? change(`dismiss-${id}`, () => crew.seats.splice(crew.seats.indexOf(seat), 1))
        : change(`hire-${id}`, () =>
            crew.seats.push(
              newSeat(turn, handId(you, id), freeRole(crew.seats, [role, ...ROLES]), { id, employer: you }),
            ),
          );
      return [{ name, text, role, seated: seat !== undefined, toggle }];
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
      board: postOn(turn, 'raid', crewId)?.status,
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
