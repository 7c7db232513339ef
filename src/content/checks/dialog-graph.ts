// A dialog as a graph, and the two searches that are made of it. Neither recurses: a dialog may be one long chain.
import type { Path } from '../problem.ts';
import { type Dialog, type DialogNode, isEnd, type NodeId } from '../schema/dialog.ts';
import { FAULTY, type Salvaged } from '../shapes.ts';

export interface Vertex {
  node: Salvaged<DialogNode>;
  /** Its place in `nodes`. */
  index: number;
  next: Vertex[];
  /** The dialog can end here, or may do once a fault here is mended. */
  ends: boolean;
}

export interface Graph {
  vertices: Vertex[];
  /** The first node of each id, as a string. */
  byId: Map<string, Vertex>;
}

export interface Link {
  target: NodeId | undefined;
  /** From the node. */
  path: Path;
  /** An `open` effect ends the dialog before this link is followed. */
  cut: boolean;
}

export function graphOf({ nodes = [] }: Salvaged<Dialog>): Graph {
  const vertices = nodes.map((node, index): Vertex => ({ node, index, next: [], ends: FAULTY in node }));
  const byId = new Map<string, Vertex>();
  for (const vertex of vertices) {
    if (vertex.node.id === undefined) continue;
    const first = byId.getOrInsert(String(vertex.node.id), vertex);
    if (first !== vertex) first.ends = true;
  }
  for (const vertex of vertices) {
    for (const { target, cut } of linksOf(vertex.node)) {
      const next = cut || target === undefined || isEnd(target) ? undefined : byId.get(String(target));
      if (next) vertex.next.push(next);
      else vertex.ends = true;
    }
  }
  return { vertices, byId };
}

export function* linksOf(node: Salvaged<DialogNode>): Generator<Link> {
  for (const [index, { next_node_id, effects, gamble }] of ('options' in node && node.options?.entries()) || []) {
    yield { target: next_node_id, path: ['options', index, 'next_node_id'], cut: Boolean(effects?.open) };
    if (gamble) yield { target: gamble.next_node_id, path: ['options', index, 'gamble', 'next_node_id'], cut: false };
  }
  for (const [index, { next_node_id }] of ('cases' in node && node.cases?.entries()) || []) {
    yield { target: next_node_id, path: ['cases', index, 'next_node_id'], cut: false };
  }
  if ('next_node_id' in node) {
    yield { target: node.next_node_id, path: ['next_node_id'], cut: 'effects' in node && Boolean(node.effects?.open) };
  }
}

/** `start` and all that it leads to. */
export function reachable(start: Vertex, next: (vertex: Vertex) => Vertex[] = (vertex) => vertex.next): Set<Vertex> {
  const found = new Set([start]);
  for (const vertex of found) for (const each of next(vertex)) found.add(each);
  return found;
}

/** Each largest set of these vertices that all lead to one another, by Kosaraju's algorithm. */
export function* loopsAmong(vertices: Vertex[]): Generator<Set<Vertex>> {
  const before = new Map<Vertex, Vertex[]>(vertices.map((vertex) => [vertex, []]));
  for (const vertex of vertices) for (const next of vertex.next) before.get(next)?.push(vertex);
  for (const root of finishingOrder(vertices).toReversed()) {
    if (!before.has(root)) continue;
    const group = reachable(root, (vertex) => before.get(vertex)?.filter((each) => before.has(each)) ?? []);
    for (const vertex of group) before.delete(vertex);
    if (group.size > 1 || root.next.includes(root)) yield group;
  }
}

/** The order in which a depth-first search is done with them. */
function finishingOrder(vertices: Vertex[]): Vertex[] {
  const unseen = new Set(vertices);
  const order: Vertex[] = [];
  const stack = vertices.map((vertex) => ({ vertex, done: false }));
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { vertex, done } = top;
    if (done) order.push(vertex);
    if (!unseen.delete(vertex)) continue;
    stack.push({ vertex, done: true });
    for (const next of vertex.next) stack.push({ vertex: next, done: false });
  }
  return order;
}
