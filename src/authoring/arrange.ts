// Lays out as much of a dialog as can be read on a phone, downward or across, whichever shows more.
import { type Edge, Graph, layout } from '@dagrejs/dagre';
import type { Cell } from '../content/chart.ts';
import type { Vertex } from '../content/checks/dialog-graph.ts';
import { GRAPH_BOX, GRAPH_ROOM } from '../pictures/layout.ts';

/** Each that is tried costs a layout. */
const MOST_TRIED = 48;
const LEAST_SCALE = 0.8;
/** How far a node's link to itself stands out from it. */
const LOOP = 26;

export interface Arrangement {
  width: number;
  height: number;
  places: Map<Vertex, Cell>;
  links: Cell[][];
}

/** Breadth first. */
export function reachedFrom(start: Vertex): Set<Vertex> {
  const found = new Set([start]);
  for (const vertex of found) for (const next of vertex.next) found.add(next);
  return found;
}

function loopAt({ x, y }: Cell): Cell[] {
  const [left, top] = [x + GRAPH_BOX.width / 4, y - GRAPH_BOX.height / 2];
  const corners = [0, -LOOP, -LOOP, 0].entries();
  return Array.from(corners, ([i, rise]) => ({ x: left - (i < 2 ? 0 : LOOP), y: top + rise }));
}

function laidOut(shown: Set<Vertex>, rankdir: 'TB' | 'LR'): Arrangement {
  const graph = new Graph().setGraph({ rankdir, nodesep: 16, ranksep: 30, edgesep: 8 });
  for (const { index } of shown) graph.setNode(`${index}`, { ...GRAPH_BOX });
  for (const from of shown)
    for (const to of from.next) if (to !== from && shown.has(to)) graph.setEdge(`${from.index}`, `${to.index}`, {});
  layout(graph);
  const places = new Map<Vertex, Cell>();
  const links: Cell[][] = graph.edges().map((edge: Edge) => graph.edge(edge).points);
  for (const vertex of shown) {
    const { x, y } = graph.node(`${vertex.index}`);
    places.set(vertex, { x, y });
    if (vertex.next.includes(vertex)) links.push(loopAt({ x, y }));
  }
  const { width, height } = graph.graph();
  return { width, height, places, links };
}

/** A node is shown only if one that leads to it is, unless none does. */
function fill(start: Vertex, vertices: Vertex[], rankdir: 'TB' | 'LR'): Arrangement {
  const reached = reachedFrom(start);
  const shown = new Set([start]);
  let best = laidOut(shown, rankdir);
  for (const vertex of [...reached.union(new Set(vertices))].slice(1, MOST_TRIED)) {
    if (reached.has(vertex) && !shown.values().some(({ next }) => next.includes(vertex))) continue;
    const tried = laidOut(shown.add(vertex), rankdir);
    if (tried.width * LEAST_SCALE <= GRAPH_ROOM.width && tried.height * LEAST_SCALE <= GRAPH_ROOM.height) best = tried;
    else shown.delete(vertex);
  }
  return best;
}

export function arrange(start: Vertex, vertices: Vertex[]): Arrangement {
  const downward = fill(start, vertices, 'TB');
  if (downward.places.size === vertices.length) return downward;
  const across = fill(start, vertices, 'LR');
  return across.places.size > downward.places.size ? across : downward;
}
