// A dialog as a diagram, with its problems. One that is too big to read whole is shown from one node onward.
import { type Edge, Graph, layout } from '@dagrejs/dagre';
import { graphOf, type Vertex } from '../content/checks/dialog-graph.ts';
import { type Entry, entriesOf, nameOf } from '../content/entries.ts';
import { shippedPack } from '../content/load.ts';
import { isLoneDialog } from '../content/lone-dialog.ts';
import { ContentError, type Problem } from '../content/problem.ts';
import type { Dialog } from '../content/schema/dialog.ts';
import type { Salvaged } from '../content/shapes.ts';
import { GRAPH_BOX, GRAPH_ROOM } from '../pictures/layout.ts';
import type { GraphScene } from '../pictures/scene.ts';
import { type Findings, findingsOf, type Order, packsOf, sourcesIn, tryLayering } from './review.ts';

const MOST_SHOWN = 32;
/** A diagram may be shrunk this much to fit, and still be read on a phone. */
const LEAST_SCALE = 0.8;
const MOST_JUMPS = 25;

export interface DiagramOrder extends Order {
  dialog: string;
  /** A place in its `nodes`. Without one, it is shown from its entry. */
  from?: number;
}

export interface Diagram {
  scene: GraphScene;
  nodes: number;
  /** They are warnings unless it is `refused`. */
  findings: Findings;
  refused: boolean;
  /** Other nodes worth showing it from: those with problems, and those just out of the picture. */
  jumps: { index: number; id: string; gist: string; marked: boolean }[];
}

function gistOf({ node }: Vertex): string {
  if (node.type === 'Lines') return node.text?.[0] ?? '';
  if (node.type === 'Responses') return node.options?.map(({ text }) => text).join(' / ') ?? '';
  if (node.type === 'Branch')
    return `if ${Object.values(node.cases?.[0]?.when ?? {})
      .filter(isWords)
      .join(', ')}`;
  return node.type === 'Effects' ? Object.keys(node.effects ?? {}).join(', ') : '';
}

function isWords(value: unknown): boolean {
  return [value].flat().every((each) => typeof each !== 'object');
}

/** Breadth first. Once that runs out, it goes on with the nodes that cannot be reached. */
function nearest(start: Vertex, vertices: Vertex[]): Vertex[] {
  const found = new Set([start]);
  for (const vertex of found) for (const next of vertex.next) found.add(next);
  return [...new Set([...found, ...vertices])];
}

function arrange(shown: Vertex[], marked: Set<unknown>, entry: Vertex | undefined): GraphScene {
  const graph = new Graph();
  graph.setGraph({ nodesep: 14, ranksep: 30, edgesep: 8 });
  for (const { index } of shown) graph.setNode(`${index}`, { ...GRAPH_BOX });
  for (const from of shown)
    for (const to of from.next) if (shown.includes(to)) graph.setEdge(`${from.index}`, `${to.index}`, {});
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  return {
    kind: 'graph',
    width,
    height,
    links: graph.edges().map((edge: Edge) => graph.edge(edge).points ?? []),
    boxes: shown.map((vertex) => ({
      x: graph.node(`${vertex.index}`).x,
      y: graph.node(`${vertex.index}`).y,
      id: `${vertex.node.id ?? '?'}`,
      gist: gistOf(vertex).slice(0, 100),
      type: vertex.node.type,
      entry: vertex === entry,
      ends: vertex.ends,
      more: vertex.next.some((next) => !shown.includes(next)),
      marked: marked.has(vertex.index),
    })),
  };
}

function fits({ width, height }: GraphScene): boolean {
  return width * LEAST_SCALE <= GRAPH_ROOM.width && height * LEAST_SCALE <= GRAPH_ROOM.height;
}

/** The problems that are in this dialog, with paths that begin inside it. */
function within({ source, id }: Entry, problems: Problem[]): Problem[] {
  const here = problems.filter(({ file }) => file === source.file);
  if (isLoneDialog(source)) return here;
  const inDialog = here.filter(({ path }) => path[0] === 'dialogs' && path[1] === id);
  return inDialog.map((problem) => ({ ...problem, path: problem.path.slice(2) }));
}

export function diagram(order: DiagramOrder): Diagram | undefined {
  const { kept, given } = packsOf(order);
  const entries = sourcesIn([...shippedPack(), ...kept, ...given]).flatMap(entriesOf);
  const written = entries.findLast((each) => nameOf(each) === `dialogs.${order.dialog}`);
  const dialog = (written?.value ?? {}) as Salvaged<Dialog>;
  const { vertices, byId } = graphOf(dialog);
  const entry = byId.get(`${dialog.entry_node_id}`);
  const start = vertices[order.from ?? -1] ?? entry ?? vertices[0];
  if (!written || !start) return undefined;

  const layered = tryLayering(kept, given);
  const refused = layered instanceof ContentError;
  const problems = within(written, refused ? layered.problems : layered.warnings);
  const marked = new Set(problems.map(({ path }) => path[1]));
  const near = nearest(start, vertices);
  let shown = near.slice(0, MOST_SHOWN);
  let scene = arrange(shown, marked, entry);
  while (shown.length > 1 && !fits(scene)) {
    shown = shown.slice(0, -1);
    scene = arrange(shown, marked, entry);
  }

  const beyond = near.slice(shown.length);
  const jumps = [...new Set([...beyond.filter(({ index }) => marked.has(index)), ...beyond])].slice(0, MOST_JUMPS);
  return {
    scene,
    nodes: vertices.length,
    findings: findingsOf(problems),
    refused,
    jumps: jumps.map((vertex) => {
      const { index, node } = vertex;
      return { index, id: `${node.id ?? '?'}`, gist: gistOf(vertex), marked: marked.has(index) };
    }),
  };
}
