// Puts zod's issues in an author's words: what is needed, what was found, and what was probably meant.
import type { z } from 'zod';
import { didYouMean, type Fault, nearMiss, type Path, quote } from './problem.ts';
import { child, keysAt } from './shapes.ts';

const TYPES: Record<string, string> = {
  string: 'a text in quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [brackets]',
  tuple: 'a list in [brackets]',
  object: 'a table',
  record: 'a table',
};
const UNITS: Record<string, [one: string, many: string]> = {
  string: [' character', ' characters'],
  array: [' entry', ' entries'],
};

/** Options for `safeParse` that `faultsOf` relies on. A schema's own message comes before these. */
export const WORDING: z.core.ParseContext<z.core.$ZodIssue> = {
  reportInput: true,
  error(issue): string | undefined {
    switch (issue.code) {
      case 'invalid_type':
        return `this must be ${TYPES[issue.expected] ?? issue.expected}`;
      case 'invalid_value':
        return oneOf(issue.values);
      case 'too_small':
        return bound('at least', issue.minimum, issue.origin);
      case 'too_big':
        return bound('at most', issue.maximum, issue.origin);
      default:
        return undefined;
    }
  },
};

function oneOf(values: unknown[]): string {
  return `this must be ${values.length > 1 ? 'one of ' : ''}${values.map(quote).join(', ')}`;
}

function bound(side: string, limit: number | bigint, origin: string): string {
  const unit = UNITS[origin]?.[limit === 1 ? 0 : 1];
  return unit ? `this must have ${side} ${limit}${unit}` : `this must be ${side} ${limit}`;
}

export function faultsOf(schema: z.ZodType, value: unknown, issues: z.core.$ZodIssue[]): Fault[] {
  const faults: Fault[] = [];
  const missing: Path[] = [];
  const misspelt = new Set<string>();
  for (const issue of issues.map(plainer)) {
    const path = issue.path as Path;
    if (issue.code === 'unrecognized_keys') {
      const known = keysAt(schema, value, path);
      for (const key of issue.keys) {
        const hint = didYouMean(key, known) || `; the keys here are ${known.join(', ')}`;
        faults.push({ path: [...path, key], message: `there is no such key${hint}` });
        misspelt.add([...path, nearMiss(key, known)].join());
      }
    } else if (issue.code === 'invalid_key') {
      faults.push(...issue.issues.map(({ message }) => ({ path, message })));
    } else if (issue.input === undefined) {
      missing.push(path);
    } else {
      const hint = issue.code === 'invalid_value' ? didYouMean(String(issue.input), issue.values.map(String)) : '';
      faults.push({ path, message: `${issue.message} (found ${quote(issue.input)})${hint}` });
    }
  }
  // A misspelt key is one mistake, though it also leaves the right key missing.
  const absent = missing.filter((path) => !misspelt.has(path.join()));
  return [...faults, ...absent.map((path) => ({ path, message: 'this is missing' }))];
}

/** zod blames an unknown `type` on the whole table. It is one key with a wrong value. */
function plainer(issue: z.core.$ZodIssue): z.core.$ZodIssue {
  if (issue.code !== 'invalid_union' || !issue.discriminator || !('options' in issue)) return issue;
  const values = issue.options ?? [];
  const input = child(issue.input, issue.discriminator);
  return { code: 'invalid_value', path: issue.path, values, input, message: oneOf(values) };
}
