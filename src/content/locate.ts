// Traces faults to the file, line and node that they are in.
import { lineFinder } from './lines.ts';
import { isLoneDialog } from './lone-dialog.ts';
import type { Fault, Path, Problem, Within } from './problem.ts';
import { child } from './shapes.ts';
import type { Source } from './source.ts';

/** A fault has no source if it is that no file has some entry. */
export type Finding = Fault & { source: Source | undefined };

/** File by file, from the top down. */
export function locate(findings: Finding[]): Problem[] {
  return [...Map.groupBy(findings, (finding) => finding.source)].flatMap(([source, faults]) => {
    if (!source) return faults.map(({ path, message }) => ({ file: 'content', path, message }));
    const lineOf = lineFinder(source.text);
    const lines = source.text.split('\n');
    return faults
      .map(({ path, message, within }) => {
        const written = asWritten(source, path);
        const problem = { file: source.file, line: lineOf(written.path), ...written, message };
        return within ? pinpoint(problem, within, lines) : problem;
      })
      .toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
  });
}

/** From the line of a text's key to the very character. Escapes can make the file differ from the text; then it is told. */
function pinpoint(problem: Problem, { line, column, text }: Within, lines: string[]): Problem {
  const key = problem.line ?? 0;
  const found = key + line + (/('''|""")$/.test(lines[key - 1] ?? '') ? 1 : 0);
  if (found > key && lines[found - 1]?.startsWith(text)) return { ...problem, line: found, column: column + 1 };
  return { ...problem, message: `${problem.message} (at line ${line + 1}, column ${column + 1} of this text)` };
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
