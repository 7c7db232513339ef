// A chart as a graph of numbered cells, and the cheapest ways across it from one of them.
import FlatQueue from 'flatqueue';
import type { Cell, Chart } from './chart.ts';
import { type Step, stepsFrom } from './steps.ts';

export interface Edge extends Step {
  source: number;
  target: number;
}

/** For each cell, the last edge of the cheapest way to it: nothing for the start, and for what cannot be reached. */
export type Tree = (Edge | undefined)[];

/** A cell's number, in reading order. */
export const indexOf = (chart: Chart, { x, y }: Cell): number => y * chart.width + x;

const graphs = new WeakMap<Chart, Edge[][]>();

/** The edges that leave each cell. */
export function graphOf(chart: Chart): Edge[][] {
  return graphs.getOrInsertComputed(chart, () =>
    Array.from({ length: chart.width * chart.height }, (_, source) =>
      stepsFrom(chart, { x: source % chart.width, y: Math.floor(source / chart.width) }).map(
        ({ to, effort, creaks }) => ({ to, effort, creaks, source, target: indexOf(chart, to) }),
      ),
    ),
  );
}

/** Dijkstra's search, from one cell to all the others. */
export function search(graph: Edge[][], start: number, weigh: (step: Step) => number): Tree {
  const tree: Tree = new Array(graph.length).fill(undefined);
  const costs = new Float64Array(graph.length).fill(Number.POSITIVE_INFINITY);
  const queue = new FlatQueue<number>();
  costs[start] = 0;
  for (let cell: number | undefined = start; cell !== undefined; cell = queue.pop()) {
    for (const edge of graph[cell] ?? []) {
      const cost = (costs[cell] ?? 0) + weigh(edge);
      if (cost >= (costs[edge.target] ?? 0)) continue;
      costs[edge.target] = cost;
      tree[edge.target] = edge;
      queue.push(edge.target, cost);
    }
  }
  return tree;
}
