// The guard on patrol. He catches nobody by walking: he only changes the odds that each raider is quoted.

import type { Cell, Chart } from '../../content/chart.ts';
import { distance } from '../../content/chart.ts';
import { routes } from '../../content/routes.ts';
import type { Target } from '../../content/schema/raids.ts';
import type { World } from '../core/context.ts';
import { bare, chartFor } from '../house/cells.ts';
import { type Crew, targetOf } from './crew.ts';

/** How many of his steps a lookout can foresee. */
const FORESIGHT = 5;

const beats = new WeakMap<Chart, Map<string, Cell[]>>();

function beatOf(chart: Chart, { guard: { patrol } }: Target): Cell[] {
  return beats
    .getOrInsertComputed(chart, () => new Map())
    .getOrInsertComputed(patrol, () => {
      const posts = [...patrol].map((key) => chart.places.get(key) ?? chart.entrance);
      const legs = posts.flatMap((post, i) => routes(chart, posts.at(i - 1) as Cell, post)?.quick.cells ?? []);
      return legs.length > 0 ? legs : [bare(chart.entrance)];
    });
}

export function isWatched({ common }: Crew): boolean {
  return common.steps < common.watchedUntil;
}

/** Where he is, and then where each of his next steps takes him. Nowhere, if there is no guard. */
export function guardsWay(world: World, crew: Crew | undefined): Cell[] {
  const target = targetOf(world, crew);
  if (!crew || !target) return [];
  const [beat, { stride }] = [beatOf(chartFor(world, target.map), target), world.content.balance.guard];
  // Sums of thirds fall just short of a whole.
  const steps = Math.floor(crew.common.steps + 1e-6);
  return Array.from({ length: FORESIGHT + 1 }, (_, i) => beat[((steps + i) * stride) % beat.length] as Cell);
}

export function oddsOfBeingSeen({ content }: World, way: Cell[], walk: Cell[], beats: number): number {
  const { sees, seeOdds } = content.balance.guard;
  return way.slice(0, beats + 1).some((post) => walk.some((cell) => distance(post, cell) <= sees)) ? seeOdds : 0;
}

export function oddsOfBeingHeard({ content }: World, [post]: Cell[], at: Cell): number {
  const { hears, hearOdds } = content.balance.guard;
  return post && distance(post, at) <= hears ? hearOdds : 0;
}
