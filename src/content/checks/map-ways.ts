// Everything on a map can be come to, and from anywhere there is a way back.
import { type Cell, type Chart, distance } from '../chart.ts';
import { graphOf, indexOf } from '../graph.ts';
import { type Fault, quote } from '../problem.ts';
import { routes } from '../routes.ts';
import { walkable } from '../steps.ts';
import type { Drawing } from './drawing.ts';
import { reachable } from './searches.ts';

/** `sight` is how far off a star is seen, if the balance says. */
export function* checkWays(chart: Chart, { ground, foreground }: Drawing, sight?: number): Generator<Fault> {
  const graph = graphOf(chart);
  const entrance = indexOf(chart, chart.entrance);
  const reached = reachable([entrance], (cell) => graph[cell]?.map(({ target }) => target) ?? []);
  const open = walkable(chart.tileAt(chart.entrance));

  function trouble(cell: Cell): string | undefined {
    if (!walkable(chart.tileAt(cell))) return 'is in a wall';
    // That the entrance is walled up is one mistake, and not one for all that lies beyond it.
    return open && !reached.has(indexOf(chart, cell)) ? 'cannot be reached from the entrance' : undefined;
  }

  const things = [...chart.places.values(), ...chart.stars];
  const lost = things.flatMap((thing) => {
    const what = 'key' in thing ? `the place ${quote(thing.key)}` : 'this star';
    const why = trouble(thing);
    return why ? [foreground.faultAt(thing, `${what} ${why}`)] : [];
  });
  yield* lost;

  // Only a ledge is one way, so every step from where one can return to where one cannot is on to a ledge.
  const edges = graph.flat();
  const into = Map.groupBy(edges, ({ target }) => target);
  const returns = reachable([entrance], (cell) => into.get(cell)?.map(({ source }) => source) ?? []);
  for (const { source, target, to } of edges) {
    if (!reached.has(source) || !returns.has(source) || returns.has(target)) continue;
    yield ground.faultAt(to, 'whoever drops from this ledge has no way back to the entrance');
  }

  if (lost.length > 0 || sight === undefined) return;
  for (const star of unfindable(chart, sight)) {
    const why = `it is more than ${sight} tiles from every place and every star in sight, and no route passes over it`;
    yield foreground.faultAt(star, `this star can never be found: ${why}`);
  }
}

/** A star is seen from a place, or from a star that was seen. Otherwise, it must lie on a route between two places. */
function unfindable(chart: Chart, sight: number): Iterable<Cell> {
  const hidden = new Map(chart.stars.map((star) => [indexOf(chart, star), star]));
  const places = [...chart.places.values()];
  const viewpoints: Cell[] = [...places];
  for (const viewpoint of viewpoints) {
    if (hidden.size === 0) break;
    for (const cell of within(chart, viewpoint, sight)) if (hidden.delete(indexOf(chart, cell))) viewpoints.push(cell);
  }
  for (const [from, to] of places.flatMap((from) => places.map((to) => [from, to] as const))) {
    if (hidden.size === 0) break;
    for (const { cells } of Object.values(routes(chart, from, to) ?? {})) {
      for (const cell of cells) hidden.delete(indexOf(chart, cell));
    }
  }
  return hidden.values();
}

function* within({ width, height }: Chart, centre: Cell, range: number): Generator<Cell> {
  for (let y = Math.max(0, centre.y - range); y <= Math.min(height - 1, centre.y + range); y++) {
    for (let x = Math.max(0, centre.x - range); x <= Math.min(width - 1, centre.x + range); x++) {
      if (distance(centre, { x, y }) <= range) yield { x, y };
    }
  }
}
