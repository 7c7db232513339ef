// Between rooms: choosing where to go, and by the quick way or the quiet one.

import type { Cell } from '../../content/chart.ts';
import { sameCell } from '../../content/chart.ts';
import { type Route, routes } from '../../content/routes.ts';
import { contentsOf, sackOf } from '../core/containers.ts';
import { type Phase, tell } from '../core/context.ts';
import { itemOf } from '../core/items.ts';
import { transfer } from '../core/ledger.ts';
import { bare, bedOf } from '../house/cells.ts';
import { type FloorView, type Going, type Stop, viewFloor, viewThings } from '../house/floor.ts';
import { lyingOn } from '../house/ground.ts';
import { collectStars } from '../house/stars.ts';
import { sackHasRoom } from '../loot/handling.ts';
import { type ChestView, offerChest } from '../raid/chests.ts';
import { storeOf } from '../raid/crew.ts';
import { oddsOfBeingSeen } from '../raid/guard.ts';
import { guestsOf } from '../world/guests.ts';
import { type Secret, secretsOf } from '../world/secrets.ts';
import { type Door, enter, viewDoor, viewDoors } from './doors.ts';
import type { Effort } from './odds.ts';
import type { Move, Prowl } from './prowl.ts';

export interface CorridorView {
  at: 'landing';
  phase: Phase;
  floor: FloorView;
  prints: Cell[];
  doors: (Door & Cell)[];
  stops: Stop<Move>[];
  underfoot: { name: string; value: number; take?: Move }[];
  chest?: ChestView;
  secrets: Secret[];
}

/** How far wet feet leave prints. */
const PRINTS = 6;
const NO_EFFORT: Effort = { beats: 0, sleep: [0, 0], noise: [0, 0] };

function printsOf({ chart }: Prowl, { cells }: Route): Cell[] {
  const wet = cells.findLastIndex((cell) => chart.tileAt(cell)?.puddle || chart.tileAt(cell)?.water);
  return wet < 0 ? [] : cells.slice(wet + 1, wet + 1 + PRINTS);
}

/** `more` is what it takes on getting there. A thief who has just left wet prints is twice as easy to spot. */
function offerWalks(
  prowl: Prowl,
  name: string,
  to: Cell,
  more: Effort,
  arrive?: () => void,
): Pick<Stop<Move>, 'go' | 'quietly'> {
  const { turn, thief, chart } = prowl;
  const ways = prowl.seeks(name) ? routes(chart, thief.at, to) : undefined;
  const walk = (id: string, route: Route | undefined): (Move & Going) | undefined => {
    if (!route) return undefined;
    const beats = Math.max(Math.ceil(route.steps / turn.content.balance.walking.stepsPerBeat) + more.beats, 1);
    const noise: Effort['noise'] = [more.noise[0] + (route.creaks >> 1), more.noise[1] + route.creaks];
    const seen = oddsOfBeingSeen(turn, prowl.guardsWay, route.cells, beats) * (thief.prints.length > 0 ? 2 : 1);
    const move = prowl.attempt(id, { beats, sleep: [0, 0], noise, seen }, () => {
      Object.assign(thief, { at: bare(to), prints: printsOf(prowl, route) });
      if (route.wet || route.ledge) tell(turn, { type: 'walked', wet: route.wet, ledge: route.ledge });
      collectStars(turn, chart, route.cells);
      arrive?.();
    });
    return move && { ...move, wet: route.wet, ledge: route.ledge };
  };
  return { go: walk(name, ways?.quick), quietly: walk(`${name}-quietly`, ways?.quiet) };
}

function offerUnderfoot(prowl: Prowl): CorridorView['underfoot'] {
  const { turn, thief, chart } = prowl;
  return lyingOn(turn, chart.id)
    .filter((thing) => sameCell(thing, thief.at))
    .map((thing) => {
      const { name, value } = itemOf(turn, thing);
      const pickUp = (): void => {
        transfer(turn, thing, sackOf(turn), 'found', { outingId: thief.outingId });
        tell(turn, { type: 'picked-up', name });
      };
      const { pickUp: effort } = turn.content.balance.moves;
      return {
        name,
        value,
        take: sackHasRoom(turn) ? prowl.attempt(`pick-up-${thing.id}`, effort, pickUp) : undefined,
      };
    });
}

export function presentCorridor(prowl: Prowl): CorridorView {
  const { turn, thief, outing, chart, crew } = prowl;
  const floor = viewFloor(turn, chart, thief.at, true);
  if (crew) floor.things.push(...viewThings(turn, contentsOf(turn, storeOf(turn, crew, 'plinths')), true));

  const offerEntry: Parameters<typeof viewDoors>[2] = (guest) => {
    const { enter: effort } = turn.content.balance.moves;
    const { go, quietly } = offerWalks(prowl, `enter-${guest.id}`, bedOf(chart, guest.room), effort, () =>
      enter(prowl, guest),
    );
    return { enter: go, quietly };
  };
  const doors = crew?.target
    ? guestsOf(turn, crew.id).map((guest) => viewDoor(turn, outing, guest, offerEntry))
    : viewDoors(turn, outing, offerEntry);

  const sights = [
    ...floor.things.map(({ raised, item, ...cell }) => ({
      sort: raised ? ('chest' as const) : ('thing' as const),
      name: item.name,
      ...cell,
    })),
    ...floor.stars.map((star) => ({ sort: 'star' as const, name: 'something sparkling', ...star })),
  ];
  const stops = sights
    .filter((stop, i) => !sameCell(stop, thief.at) && sights.findIndex((other) => sameCell(other, stop)) === i)
    .map((stop) => ({ ...stop, ...offerWalks(prowl, `go-${stop.x}-${stop.y}`, stop, NO_EFFORT) }));
  return {
    at: 'landing',
    phase: outing.phase,
    floor,
    prints: thief.prints,
    doors: doors.map((door) => ({ ...door, ...bedOf(chart, door.room) })),
    stops,
    underfoot: offerUnderfoot(prowl),
    chest: offerChest(prowl),
    secrets: secretsOf(turn).filter(({ room }) => doors.some((door) => door.room === room)),
  };
}
