// A crew: who is in it, and what they have in common.
import { and, eq } from 'drizzle-orm';
import type { Cell } from '../../content/chart.ts';
import type { CrewRole, HandState, Target } from '../../content/schema/raids.ts';
import { param, records, rowsWhere } from '../../store/queries.ts';
import { crews } from '../../store/schema/raid.ts';
import { containers } from '../../store/schema/things.ts';
import type { Container } from '../core/containers.ts';
import type { GameEvent, Turn, World } from '../core/context.ts';
import { blankMemory, type Memory } from '../hands/wishes.ts';
import { allOutings } from '../theft/noise.ts';
import type { Ending } from '../theft/recap.ts';
import { touch } from '../world/outbox.ts';

export interface Seat {
  id: string;
  /** For a hired hand: which, and whose. */
  hand?: { id: string; employer: string };
  role: CrewRole;
  at: Cell;
  guestId?: number;
  room?: string;
  /** When they last made a move of their own, and whether any move, theirs or a stand-in's, has taken time. */
  movedAt: number;
  worked: boolean;
  /** Their last move was a stand-in's. */
  stoodIn?: boolean;
  /** All that they have made, and how much of it was past their share and so falls on them alone. */
  noise: number;
  excess: number;
  palmed?: 'unseen' | 'named';
  fate?: Ending;
  share?: number;
  /**
   * Of a hired hand, or of whoever stands in. `credit` is how many beats they are behind the people, and `spokeTo` is
   * the guest whose things they last remarked on.
   */
  mind: { credit: number; memory: Memory; state?: HandState; cowed?: boolean; spokeTo?: number };
}

export interface LogEntry {
  /** A seat's id, or that of an onlooker. */
  by: string;
  event: GameEvent;
}

interface Common {
  outingId?: number;
  /** How many steps the guard has taken, which is not always a whole number, and the step until which he is watched. */
  steps: number;
  watchedUntil: number;
  distracted: boolean;
  /** By the id of each chest that has a rope round it: who put it there. */
  roped: Record<number, string>;
  log: LogEntry[];
  /** The best of the haul, by item, and the worth of it all. */
  haul?: { items: string[]; total: number };
}

export type Crew = Omit<typeof crews.$inferSelect, 'seats' | 'common'> & { seats: Seat[]; common: Common };

export const MOST_RAIDERS = 6;
const LOG_LENGTH = 5;

const allCrews = records(crews);
const selectStore = rowsWhere(containers, and(eq(containers.crewId, param('id')), eq(containers.role, param('role'))));

export function newSeat(world: World, id: string, role: CrewRole, hand?: Seat['hand']): Seat {
  const [mind, worked] = [{ credit: 0, memory: blankMemory() }, hand !== undefined];
  return { id, hand, role, at: { x: 0, y: 0 }, movedAt: world.now, worked, noise: 0, excess: 0, mind };
}

export function formCrew(world: World, target: string | null, seats: Seat[]): Crew {
  const common: Common = { steps: 0, watchedUntil: 0, distracted: false, roped: {}, log: [] };
  return allCrews.add(world.db, { target, stage: 'lobby', seats, common, since: world.now }) as Crew;
}

export function findCrew(world: World, id: number): Crew | undefined {
  return allCrews.find(world.db, id) as Crew | undefined;
}

export function getCrew(world: World, id: number): Crew {
  return allCrews.get(world.db, id) as Crew;
}

/** The one that a player is gathering or out with. */
export function crewOf(turn: Turn): Crew | undefined {
  const [id] = turn.stack.flatMap(({ kind, state }) => {
    if (kind === 'lobby') return state.crewId;
    return (kind === 'outing' && allOutings.get(turn.db, state.outingId).crewId) || [];
  });
  return id === undefined ? undefined : getCrew(turn, id);
}

export function saveCrew(world: World, crew: Crew): void {
  allCrews.save(world.db, crew);
  if (crew.target !== null) touch(world, 'raid', crew.id);
}

export function changeCrew(world: World, id: number, change: (crew: Crew) => void): void {
  const crew = getCrew(world, id);
  change(crew);
  saveCrew(world, crew);
}

export function seatOf(crew: Crew, playerId: string): Seat | undefined {
  return crew.seats.find((seat) => seat.id === playerId);
}

export function stillIn(crew: Crew): Seat[] {
  return crew.seats.filter((seat) => !seat.fate);
}

export function isIdle({ now, content }: World, seat: Seat): boolean {
  return !seat.hand && now - seat.movedAt >= content.balance.crew.idleSeconds * 1000;
}

/** Nothing, for an ordinary outing or a target that has left the content. */
export function targetOf({ content }: World, crew: Crew | undefined): Target | undefined {
  return content.targets.get(crew?.target ?? '');
}

export const STORES = ['pouch', 'haul', 'plinths'] as const;

export function storeOf(world: World, { id }: Crew, role: (typeof STORES)[number]): Container {
  return selectStore(world.db, { id, role })[0] as Container;
}

export function log({ common }: Crew, by: string, event: GameEvent): void {
  common.log = [...common.log, { by, event }].slice(-LOG_LENGTH);
}

/** The role that they would like if it is free, and otherwise the first that is. */
export function freeRole(seats: Seat[], order: readonly CrewRole[]): CrewRole {
  return order.find((role) => !seats.some((seat) => seat.role === role)) ?? (order[0] as CrewRole);
}
