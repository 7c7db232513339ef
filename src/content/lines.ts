// The line that a value is on. smol-toml keeps no positions, so a file with problems is parsed a second time.
import { type AST, parseTOML } from 'toml-eslint-parser';
import type { Path } from './problem.ts';

/** A path that the file lacks, such as a missing key, gets the line of the nearest table that it has. */
export function lineFinder(text: string): (path: Path) => number | undefined {
  const lines = new Map<string, number>();

  function mark(path: Path, node: AST.TOMLNode): void {
    for (let length = path.length; length > 0; length--) {
      lines.getOrInsert(JSON.stringify(path.slice(0, length)), node.loc.start.line);
    }
  }

  function visit(node: AST.TOMLNode, path: Path): void {
    if (node.type === 'TOMLTable') path = node.resolvedKey;
    if (node.type === 'TOMLKeyValue') path = [...path, ...node.key.keys.map(keyName)];
    mark(path, node);
    if (node.type === 'TOMLKeyValue') visit(node.value, path);
    if (node.type === 'TOMLArray') for (const [index, each] of node.elements.entries()) visit(each, [...path, index]);
    if ('body' in node) for (const each of node.body) visit(each, path);
  }

  function find(path: Path): number | undefined {
    return path.length === 0 ? undefined : (lines.get(JSON.stringify(path)) ?? find(path.slice(0, -1)));
  }

  visit(parseTOML(text, { tomlVersion: '1.1' }), []);
  return find;
}

function keyName(key: AST.TOMLBare | AST.TOMLQuoted): string {
  return key.type === 'TOMLBare' ? key.name : key.value;
}
