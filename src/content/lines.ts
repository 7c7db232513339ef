// The line that a value is on. smol-toml keeps no positions, so a file with problems is parsed a second time.
import { type AST, ParseError, parseTOML } from 'toml-eslint-parser';
import type { Path } from './problem.ts';

/** A table, list or value, at the line where it first appears. */
interface Place {
  line?: number;
  inside: Map<Path[number], Place>;
}

/** A path that the file lacks, such as a missing key, gets the line of the nearest table that it has. */
export function lineFinder(text: string): (path: Path) => number | undefined {
  const root: Place = { inside: new Map() };
  try {
    visit(parseTOML(text, { tomlVersion: '1.1' }), root);
  } catch (error) {
    // This parser is the stricter of the two (about 30 February, for one), and the problems matter more than their lines.
    if (!(error instanceof ParseError)) throw error;
  }
  return (path) => lineIn(root, path);
}

function lineIn(place: Place, [step, ...rest]: Path): number | undefined {
  const next = step === undefined ? undefined : place.inside.get(step);
  return next ? lineIn(next, rest) : place.line;
}

function visit(node: AST.TOMLNode, outer: Place): void {
  if (node.type === 'TOMLKeyValue') {
    const keys = node.key.keys.map((key) => (key.type === 'TOMLBare' ? key.name : key.value));
    visit(node.value, enter(outer, keys, node));
  } else if (node.type === 'TOMLArray') {
    for (const [index, element] of node.elements.entries()) visit(element, enter(outer, [index], element));
  } else if ('body' in node) {
    const place = node.type === 'TOMLTable' ? enter(outer, node.resolvedKey, node) : outer;
    for (const each of node.body) visit(each, place);
  }
}

function enter(outer: Place, path: Path, node: AST.TOMLNode): Place {
  const { line } = node.loc.start;
  return path.reduce((place, step) => place.inside.getOrInsert(step, { line, inside: new Map() }), outer);
}
