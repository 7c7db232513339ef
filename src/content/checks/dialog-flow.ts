// Every way through a dialog leads somewhere, waits for the player, and can end.
import { type Fault, type Path, quote, suggester } from '../problem.ts';
import { type Dialog, isEnd, type NodeId } from '../schema/dialog.ts';
import type { Salvaged } from '../shapes.ts';
import { type Graph, graphOf, isSilent, linksOf, type Vertex } from './dialog-graph.ts';
import type { Draft } from './draft.ts';
import { loopsAmong, reachable } from './searches.ts';

const MOST_NAMED = 8;

export function* checkFlow({ content }: Draft): Generator<Fault> {
  for (const [id, dialog] of content.dialogs) {
    const graph = graphOf(dialog);
    const at = ['dialogs', id];
    yield* checkIds(graph, at);
    // Without its nodes, every target would be called unknown.
    if (dialog.nodes) yield* checkTargets(dialog, graph, at);
    yield* checkLoops(graph, at);
  }
}

export function* warnOfUnreachable({ content }: Draft): Generator<Fault> {
  for (const [id, dialog] of content.dialogs) {
    const { vertices, byId } = graphOf(dialog);
    const entry = byId.get(String(dialog.entry_node_id));
    for (const { index } of entry ? new Set(vertices).difference(reachable([entry], ({ next }) => next)) : []) {
      yield { path: ['dialogs', id, 'nodes', index], message: 'no way leads here from the entry' };
    }
  }
}

function* checkIds({ vertices, byId }: Graph, at: Path): Generator<Fault> {
  for (const { node, index } of vertices) {
    if (node.id === undefined) continue;
    const path = [...at, 'nodes', index, 'id'];
    const first = byId.get(String(node.id))?.index;
    if (isEnd(node.id) || node.id === '-1') {
      yield { path, message: `${quote(node.id)} stands for the end of the dialog, so it cannot be a node's id` };
    } else if (first !== index) {
      yield { path, message: `nodes[${first}] has the id ${quote(node.id)} too; give each node its own` };
    }
  }
}

function* checkTargets({ entry_node_id }: Salvaged<Dialog>, { vertices, byId }: Graph, at: Path): Generator<Fault> {
  const suggest = suggester([...byId.keys().filter((id) => !isNumber(id)), 'end']);

  function* target(id: NodeId | undefined, path: Path): Generator<Fault> {
    if (id === undefined || isEnd(id) || byId.has(String(id))) return;
    // One number is no more like another for sharing its digits.
    const hint = Number(id) < 0 ? '; to end the dialog, write -1 without quotes' : isNumber(id) ? '' : suggest(`${id}`);
    yield { path, message: `there is no node ${quote(id)}${hint}` };
  }

  const entry = [...at, 'entry_node_id'];
  if (entry_node_id !== undefined && isEnd(entry_node_id)) {
    yield {
      path: entry,
      message: `this ends the dialog before it begins; name a node (found ${quote(entry_node_id)})`,
    };
  }
  yield* target(entry_node_id, entry);
  for (const { node, index } of vertices) {
    for (const link of linksOf(node)) yield* target(link.target, [...at, 'nodes', index, ...link.path]);
  }
}

/** A node that can reach no end leads to a loop with no way out. That loop is reported, and not each node before it. */
function* checkLoops({ vertices }: Graph, at: Path): Generator<Fault> {
  function fault(loop: Set<Vertex>, trouble: string, remedy: string): Fault {
    const members = [...loop].toSorted((a, b) => a.index - b.index);
    const named = members.slice(0, MOST_NAMED).map(({ node }) => quote(node.id));
    const more = loop.size > MOST_NAMED ? ` and ${loop.size - MOST_NAMED} more` : '';
    const path = [...at, 'nodes', (members[0] as Vertex).index];
    return { path, message: `the loop through ${named.join(', ')}${more} ${trouble}; ${remedy}` };
  }

  for (const loop of loopsAmong(vertices.filter(isSilent))) {
    yield fault(loop, 'never waits for the player', 'break it, or put Lines or Responses in it');
  }
  for (const loop of loopsAmong(vertices)) {
    const closed = loop.values().every(({ ends, next }) => !ends && next.every((each) => loop.has(each)));
    if (closed && !loop.values().every(isSilent)) {
      yield fault(loop, 'can reach no end', 'give it a way out, such as next_node_id = -1');
    }
  }
}

function isNumber(id: NodeId): boolean {
  return /^-?\d+$/.test(String(id));
}
