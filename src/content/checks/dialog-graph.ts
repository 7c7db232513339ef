// A dialog as a graph.
import type { Path } from '../problem.ts';
import { type Dialog, type DialogNode, isEnd, type NodeId } from '../schema/dialog.ts';
import type { Effects } from '../schema/language.ts';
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
  /** An effect ends the dialog before this link is followed. */
  cut: boolean;
}

const EXITS = ['fight', 'shop', 'gather', 'visit', 'talk', 'open'] as const;

/** Those of its effects that end a dialog. */
export function exitsOf(effects: Salvaged<Effects> | undefined): (typeof EXITS)[number][] {
  return EXITS.filter((key) => effects?.[key]);
}

export function isSilent({ node }: Vertex): boolean {
  return node.type === 'Branch' || node.type === 'Effects';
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
    yield { target: next_node_id, path: ['options', index, 'next_node_id'], cut: exitsOf(effects).length > 0 };
    if (gamble) yield { target: gamble.next_node_id, path: ['options', index, 'gamble', 'next_node_id'], cut: false };
  }
  for (const [index, { next_node_id }] of ('cases' in node && node.cases?.entries()) || []) {
    yield { target: next_node_id, path: ['cases', index, 'next_node_id'], cut: false };
  }
  if ('next_node_id' in node) {
    yield {
      target: node.next_node_id,
      path: ['next_node_id'],
      cut: 'effects' in node && exitsOf(node.effects).length > 0,
    };
  }
}
