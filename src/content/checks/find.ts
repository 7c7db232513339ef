// Finds values by a pattern of keys, so that a check can list where it applies: `people.*.says.*.when`.
import type { Path } from '../problem.ts';
import { child } from '../shapes.ts';

export type Found<T> = [value: T, path: Path];

/** `*` is each entry of a section, a table or a list. What is absent is passed over. */
export function find<T>(root: unknown, ...patterns: string[]): Found<T>[] {
  const found: Found<T>[] = [];

  function follow(value: unknown, steps: string[], path: Path): void {
    if (value === undefined) return;
    const step = steps[path.length];
    if (step === undefined) found.push([value as T, path]);
    else if (step !== '*') follow(child(value, step), steps, [...path, step]);
    else for (const [key, each] of entriesIn(value as object)) follow(each, steps, [...path, key]);
  }

  for (const pattern of patterns) follow(root, pattern.split('.'), []);
  return found;
}

function entriesIn(value: object): Iterable<[Path[number], unknown]> {
  return value instanceof Map || Array.isArray(value) ? value.entries() : Object.entries(value);
}

/** The keys of the tables that the patterns find. */
export function findKeys(root: unknown, ...patterns: string[]): Found<string>[] {
  return find<object>(root, ...patterns).flatMap(([table, at]) =>
    Object.keys(table).map((key): Found<string> => [key, [...at, key]]),
  );
}
