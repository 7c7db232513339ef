// What is wrong with some content, and how it is put to its author.
import { closest, distance } from 'fastest-levenshtein';

const MOST_SEARCHES = 50;

/** The way to a value from the top of its file: `['items', 'cork', 'icon']`. */
export type Path = (string | number)[];

/** Something wrong with a value, before it is traced to a file. */
export interface Fault {
  path: Path;
  message: string;
  /** Where it is in a text of several lines. */
  within?: Within;
}

/** A line and a column of a text, counted from 0, and what that line says. */
export interface Within {
  line: number;
  column: number;
  text: string;
}

export interface Problem extends Omit<Fault, 'within'> {
  file: string;
  line?: number;
  column?: number;
  /** The id of the dialog node that it is in. */
  node?: string | number;
}

export class ContentError extends Error {
  override name = 'ContentError';
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(report(problems, 'problem'));
    this.problems = problems;
  }
}

/** `total` is for a list that has been cut short. */
export function report(problems: Problem[], kind: 'problem' | 'warning', total: number = problems.length): string {
  const cut = total > problems.length ? `, of which these are the first ${problems.length}` : '';
  return [`The content has ${total} ${kind}${total === 1 ? '' : 's'}${cut}:`, ...problems.map(describe)].join('\n');
}

/** Begins with `file:line`, which editors and terminals make a link of. */
export function describe({ file, line, column, node, path, message }: Problem): string {
  const where = [
    [file, line, column].filter(Boolean).join(':'),
    node !== undefined && `node ${quote(node)}`,
    dotted(path),
  ];
  return [...where, message].filter(Boolean).join(': ');
}

export function dotted(path: Path): string {
  const steps = path.map((step) =>
    typeof step === 'number' ? `[${step}]` : `.${/^[\w-]{1,60}$/.test(step) ? step : quote(step)}`,
  );
  return steps.join('').slice(1);
}

/** A value as a message shows it: on one line, and cut short. */
export function quote(value: unknown): string {
  // Parts beyond those that can be shown are not visited, however deep they go.
  let parts = 0;
  const text =
    typeof value === 'number' ? String(value) : JSON.stringify(value, (_, part) => (parts++ < 60 ? part : 0));
  return text.length > 60 ? `${text.slice(0, 59)}…` : text;
}

/** The known word that `word` is probably a slip for. */
export function nearMiss(word: string, known: Iterable<string>): string | undefined {
  const typed = word.slice(0, 60).normalize('NFKC').toLowerCase();
  const words = new Map(Iterator.from(known).map((each) => [each.toLowerCase(), each]));
  if (words.size === 0) return undefined;
  const best = closest(typed, [...words.keys()]);
  // Two swapped letters count as two edits, so even a short word is allowed that many.
  return distance(typed, best) <= Math.max(2, typed.length / 3) ? words.get(best) : undefined;
}

/** A question to end a message with, or nothing if no known word is near. */
export function didYouMean(word: string, known: Iterable<string>): string {
  const near = nearMiss(word, known);
  return near ? `; did you mean ${quote(near)}?` : '';
}

/** `didYouMean` for a list that grows with the content. Each search reads all of it, so only so many are made. */
export function suggester(known: string[] | Set<string>): (word: string) => string {
  const hints = new Map<string, string>();
  return (word) =>
    hints.size < MOST_SEARCHES
      ? hints.getOrInsertComputed(word, () => didYouMean(word, known))
      : (hints.get(word) ?? '');
}
