// The quick way and the quiet way from one cell of a chart to another.
import { LRUCache } from 'lru-cache';
import { type Cell, type Chart, sameCell } from './chart.ts';
import { graphOf, indexOf, search, type Tree } from './graph.ts';
import { type Step, walkable } from './steps.ts';

export interface Route {
  /** Without the start, and with the end. */
  cells: Cell[];
  /** Effort: one a tile, and more for wading and climbing. */
  steps: number;
  /** The most noise that it makes. */
  creaks: number;
  /** It crosses a puddle or water. */
  wet: boolean;
  ledge: boolean;
}

/** More than any route's effort or noise, so that the lesser concern only ever breaks a tie. */
const FIRST = 2 ** 20;
const WEIGHTS = {
  quick: ({ effort, creaks }: Step) => effort * FIRST + creaks,
  quiet: ({ effort, creaks }: Step) => creaks * FIRST + effort,
};
type Manner = keyof typeof WEIGHTS;

/** One search serves every destination. The bound is in cells, and comes to about 8 MB. */
const trees = new LRUCache<string, Tree>({ maxSize: 1_000_000, sizeCalculation: (tree) => tree.length });
const serials = new WeakMap<Chart, number>();
let lastSerial = 0;

function treeFrom(chart: Chart, from: Cell, manner: Manner): Tree {
  const start = indexOf(chart, from);
  const key = `${serials.getOrInsertComputed(chart, () => ++lastSerial)} ${start} ${manner}`;
  const known = trees.get(key);
  if (known) return known;
  const tree = search(graphOf(chart), start, WEIGHTS[manner]);
  trees.set(key, tree);
  return tree;
}

function best(chart: Chart, from: Cell, to: Cell, manner: Manner): Route | undefined {
  const tree = treeFrom(chart, from, manner);
  const route: Route = { cells: [], steps: 0, creaks: 0, wet: false, ledge: false };
  for (let edge = tree[indexOf(chart, to)]; edge; edge = tree[edge.source]) {
    const tile = chart.tileAt(edge.to);
    route.cells.push(edge.to);
    route.steps += edge.effort;
    route.creaks += edge.creaks;
    route.wet ||= Boolean(tile?.puddle || tile?.water);
    route.ledge ||= Boolean(tile?.ledge);
  }
  route.cells.reverse();
  return route.steps > 0 || sameCell(from, to) ? route : undefined;
}

/** The quickest route, and the quietest if that is any quieter. Nothing, if there is no way. */
export function routes(chart: Chart, from: Cell, to: Cell): { quick: Route; quiet?: Route } | undefined {
  if (!walkable(chart.tileAt(from)) || !walkable(chart.tileAt(to))) return undefined;
  const quick = best(chart, from, to, 'quick');
  if (!quick) return undefined;
  const quiet = quick.creaks > 0 ? best(chart, from, to, 'quiet') : undefined;
  return quiet && quiet.creaks < quick.creaks ? { quick, quiet } : { quick };
}
