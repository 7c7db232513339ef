// Traces faults to the file, line and node that they are in.
import { lineFinder } from './lines.ts';
import { isLoneDialog } from './lone-dialog.ts';
import type { Fault, Path, Problem } from './problem.ts';
import { child } from './shapes.ts';
import type { Source } from './source.ts';

/** A fault has no source if it is that no file has some entry. */
export type Finding = Fault & { source: Source | undefined };

/** File by file, from the top down. */
export function locate(findings: Finding[]): Problem[] {
  return [...Map.groupBy(findings, (finding) => finding.source)].flatMap(([source, faults]) => {
    if (!source) return faults.map(({ path, message }) => ({ file: 'content', path, message }));
    const lineOf = lineFinder(source.text);
    return faults
      .map(({ path, message }) => {
        const written = asWritten(source, path);
        return { file: source.file, line: lineOf(written.path), ...written, message };
      })
      .toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
  });
}

/** A lone dialog's paths do not begin `dialogs.ID`, and a single value that stands for a list has no `[0]`. */
function asWritten(source: Source, full: Path): Pick<Problem, 'path' | 'node'> {
  const path: Path = [];
  let node: Problem['node'];
  let value: unknown = source.data;
  for (const step of isLoneDialog(source) ? full.slice(2) : full) {
    if (step === 0 && !Array.isArray(value)) continue;
    value = child(value, step);
    const id = path.at(-1) === 'nodes' && child(value, 'id');
    if (typeof id === 'string' || typeof id === 'number') node = id;
    path.push(step);
  }
  return { path, node };
}
