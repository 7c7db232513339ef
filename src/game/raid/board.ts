// A crew as anyone may see it: on a raid's public board, and around each raider's own panel.
import type { Cell, Chart } from '../../content/chart.ts';
import type { Face } from '../../content/schema/people.ts';
import type { HandState } from '../../content/schema/raids.ts';
import { contentsOf, sizeOf } from '../core/containers.ts';
import type { World } from '../core/context.ts';
import { describe, type ItemView } from '../core/items.ts';
import { inForce } from '../core/tuning.ts';
import { bedOf, chartFor } from '../house/cells.ts';
import { type FloorView, viewThings } from '../house/floor.ts';
import { allOutings, type NoiseView, viewNoise } from '../theft/noise.ts';
import { guestsOf } from '../world/guests.ts';
import { type Crew, type LogEntry, type Seat, storeOf, targetOf } from './crew.ts';
import { guardsWay, isWatched } from './guard.ts';
import { haulSoFar } from './haul.ts';
import { modifiersFor } from './target.ts';

export interface SeatView extends Pick<Seat, 'id' | 'role' | 'at' | 'room' | 'noise' | 'fate' | 'share'> {
  tag: number;
  hand?: { name: string; face: Face; state?: HandState };
  stoodIn: boolean;
  /** Told only once it is all over, and only if they were seen. */
  palmed: boolean;
}

export interface CrewView {
  id: number;
  stage: Crew['stage'];
  raid?: { name: string; text: string };
  seats: SeatView[];
  log: LogEntry[];
  /** `ahead` is empty unless a lookout is keeping watch. */
  guard?: { name: string; face: Face; at: Cell; ahead: Cell[] };
  watched: boolean;
  keys: number;
  /** The worth of what has been got out. */
  haul: number;
  spoils: ItemView[];
}

export function viewCrew(world: World, crew: Crew): CrewView {
  const { id, stage, common } = crew;
  const [target, watched] = [targetOf(world, crew), isWatched(crew)];
  const [at, ...ahead] = stage === 'out' ? guardsWay(world, crew) : [];
  const seats = crew.seats.map((seat, i): SeatView => {
    const { id, role, at, noise, fate, share, room } = seat;
    const hand = seat.hand && world.content.hands.get(seat.hand.id);
    return {
      id,
      role,
      at,
      noise,
      fate,
      share,
      room,
      tag: i + 1,
      hand: seat.hand && {
        name: hand?.name ?? seat.hand.id,
        face: hand?.face ?? world.content.prologue.face,
        state: seat.mind.state,
      },
      stoodIn: !fate && seat.stoodIn === true,
      palmed: stage === 'over' && seat.palmed === 'named',
    };
  });
  return {
    id,
    stage,
    seats,
    watched,
    log: common.log,
    raid:
      crew.target === null ? undefined : { name: target?.name ?? 'a house that is no more', text: target?.text ?? '' },
    guard: target && at && { name: target.guard.name, face: target.guard.face, at, ahead: watched ? ahead : [] },
    keys: stage === 'out' ? sizeOf(world, storeOf(world, crew, 'pouch').id) : 0,
    haul: haulSoFar(world, crew),
    spoils: common.haul?.items.map((item) => describe(world, { item })) ?? [],
  };
}

export interface RaidBoardView extends CrewView {
  chart: Chart;
  beds: Cell[];
  things: FloorView['things'];
  noise?: NoiseView;
  canDistract: boolean;
}

export function viewRaidBoard(world: World, crew: Crew): RaidBoardView {
  const chart = chartFor(world, targetOf(world, crew)?.map ?? '');
  const outing = allOutings.find(world.db, crew.common.outingId ?? 0);
  return {
    ...viewCrew(world, crew),
    chart,
    beds: guestsOf(world, crew.id).map((guest) => bedOf(chart, guest.room)),
    things: outing ? viewThings(world, contentsOf(world, storeOf(world, crew, 'plinths')), true) : [],
    noise: outing && viewNoise(inForce(world.content, world.inn, modifiersFor(world, crew)).balance, outing),
    canDistract: outing !== undefined && !crew.common.distracted,
  };
}
