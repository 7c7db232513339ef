// A raid's target, made ready for a crew of a given size.
import type { Target } from '../../content/schema/raids.ts';
import type { World } from '../core/context.ts';
import { mint } from '../core/ledger.ts';
import type { Modifiers } from '../core/tuning.ts';
import { bare, chartFor } from '../house/cells.ts';
import { furnish } from '../world/furnish.ts';
import { checkIn, type Guest } from '../world/guests.ts';
import { imagineGuest } from '../world/strangers.ts';
import { type Crew, storeOf, targetOf } from './crew.ts';

/** More thieves may make more noise, though less each. */
export function modifiersFor(world: World, crew: Crew): Modifiers[] {
  const more = (crew.seats.length - 1) * world.content.balance.crew.noisePerRaider;
  return [{ 'noise.dog': more, 'noise.watchman': more }, targetOf(world, crew)?.modifiers ?? {}];
}

export function prepareTarget(world: World, crew: Crew, target: Target): void {
  const chart = chartFor(world, target.map);
  const rooms = target.rooms.slice(0, crew.seats.length + world.content.balance.crew.rooms);
  const party: Guest[] = [];
  for (const { place, archetype, traits } of rooms) {
    const who = imagineGuest(world, party);
    const room = chart.places.get(place)?.name ?? place;
    party.push(checkIn(world, { ...who, archetype, traits, room, crewId: crew.id }));
  }
  furnish(world, party, { certainPrize: true, extras: rooms });
  for (const { place, item } of target.chests.slice(0, Math.ceil(crew.seats.length / 2))) {
    mint(world, item, storeOf(world, crew, 'plinths'), 'arrival', bare(chart.places.get(place) ?? chart.entrance));
  }
}
