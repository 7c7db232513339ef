// A dialog as a diagram, with its problems. One that is too big to read whole is shown from one node onward.
import { graphOf, type Vertex } from '../content/checks/dialog-graph.ts';
import { type Entry, entriesOf, nameOf } from '../content/entries.ts';
import { shippedPack } from '../content/load.ts';
import { isLoneDialog } from '../content/lone-dialog.ts';
import { ContentError, type Problem } from '../content/problem.ts';
import type { Dialog } from '../content/schema/dialog.ts';
import type { Salvaged } from '../content/shapes.ts';
import type { GraphScene } from '../pictures/scene.ts';
import { arrange, reachedFrom } from './arrange.ts';
import { type Findings, findingsOf, type Order, packsOf, sourcesIn, tryLayering } from './review.ts';

const [MOST_JUMPS, MOST_GIST] = [25, 200];

export interface DiagramOrder extends Order {
  dialog: string;
  /** A place in its `nodes`. Without one, it is shown from its entry. */
  from?: number;
}

interface Jump {
  index: number;
  id: string;
  gist: string;
  marked: boolean;
}

export interface Diagram {
  scene: GraphScene;
  nodes: number;
  /** They are warnings unless it is `refused`. */
  findings: Findings;
  refused: boolean;
  /** Other nodes worth showing it from: those with problems, those that lead out of the picture, and the nearest beyond. */
  jumps: Jump[];
}

function gistOf({ node }: Vertex): string {
  if (node.type === 'Lines') return node.text?.[0] ?? '';
  if (node.type === 'Responses') return node.options?.map(({ text }) => text).join(' / ') ?? '';
  if (node.type === 'Branch') return `if ${wordsIn(node.cases?.[0]?.when).join(' ')}`;
  return node.type === 'Effects' ? wordsIn(node.effects).join(' ') : '';
}

/** A flag speaks for itself. */
function wordsIn(value: unknown): string[] {
  if (typeof value !== 'object') return value === undefined || value === true ? [] : [`${value}`];
  if (Array.isArray(value)) return value.flatMap(wordsIn);
  return Object.entries(value ?? {}).flatMap(([key, inner]) =>
    inner === undefined ? [] : [...(key === 'flag' ? [] : [key]), ...wordsIn(inner)],
  );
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
  const { places, ...arranged } = arrange(start, vertices);
  const about = (vertex: Vertex): Jump => {
    const { index, node } = vertex;
    return {
      index,
      id: `${node.id ?? '?'}`,
      gist: gistOf(vertex).slice(0, MOST_GIST).toWellFormed(),
      marked: marked.has(index),
    };
  };
  const goesOn = (vertex: Vertex): boolean => vertex.next.some((next) => !places.has(next));
  const boxes = Array.from(places, ([vertex, place]) => ({
    ...place,
    ...about(vertex),
    type: vertex.node.type,
    entry: vertex === entry,
    ends: vertex.ends,
    more: goesOn(vertex),
  }));
  const beyond = [...reachedFrom(start).union(new Set(vertices)).difference(places)];
  const forks = [...places.keys()].filter((vertex) => vertex !== start && goesOn(vertex));
  const jumps = new Set([...beyond.filter(({ index }) => marked.has(index)), ...forks, ...beyond]);
  return {
    scene: { kind: 'graph', ...arranged, boxes },
    nodes: vertices.length,
    findings: findingsOf(problems),
    refused,
    jumps: [...jumps].slice(0, MOST_JUMPS).map(about),
  };
}
