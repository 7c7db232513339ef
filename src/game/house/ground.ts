// Things lying on the ground, where anyone may find them. Each map's ground is one container.
import { eq } from 'drizzle-orm';
import { DOWNSTAIRS } from '../../content/content.ts';
import { param, rowsWhere } from '../../store/queries.ts';
import { containers } from '../../store/schema/things.ts';
import { addContainer, type Container, contentsOf, type Thing } from '../core/containers.ts';
import type { Turn, World } from '../core/context.ts';
import { destroy, transfer, type Why } from '../core/ledger.ts';
import { canPassOn } from '../loot/handling.ts';
import { bare, chartFor, type Footing } from './cells.ts';

/** Past this many on a map, whatever has lain longest is swept up. */
export const MOST_ON_THE_GROUND = 12;

const selectGround = rowsWhere(containers, eq(containers.map, param('map')));

export function lyingOn(world: World, map: string): Thing[] {
  return selectGround(world.db, { map }).flatMap((ground) => contentsOf(world, ground));
}

/** Where a player is: on a map if any of their activities is, and otherwise in the kitchen. */
export function footingOf(turn: Turn): Footing {
  const state = turn.stack.map((frame) => frame.state as Partial<Footing> | null).findLast((each) => each?.map);
  return (state as Footing | undefined) ?? { map: DOWNSTAIRS, at: bare(chartFor(turn, DOWNSTAIRS).entrance) };
}

function groundOf(world: World, map: string): Container {
  return selectGround(world.db, { map })[0] ?? addContainer(world, { map, role: 'ground' });
}

/** What cannot be passed on stays where it is. */
export function putDown(world: World, thing: Thing, { map, at }: Footing, why: Why): void {
  if (!canPassOn(world, thing)) return;
  transfer(world, thing, groundOf(world, map), why, bare(at));
  for (const old of lyingOn(world, map).slice(0, -MOST_ON_THE_GROUND)) destroy(world, old, 'discard');
}
