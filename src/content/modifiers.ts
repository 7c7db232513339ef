// Modifiers: amounts that an event, a raid's target or a piece of gear adds to the balance numbers.
import type { z } from 'zod';
import type { Path } from './problem.ts';
import { type Balance, balance as schema } from './schema/balance.ts';
import type { modifiers } from './schema/basics.ts';
import { child, schemaAt } from './shapes.ts';

export type Modifiers = z.infer<typeof modifiers>;
type Table = Record<Path[number], unknown>;

/** A copy of `balance` with every table added to it, and each sum kept within what could have been written there. */
export function modified(balance: Balance, ...tables: Modifiers[]): Balance {
  return add(balance, tables, (sum, path) => {
    const { minValue, maxValue } = schemaAt(schema, path) as z.ZodNumber;
    return Math.min(Math.max(sum, minValue ?? sum), maxValue ?? Number.POSITIVE_INFINITY);
  });
}

/** The same with no bounds, so that a table which breaks one by itself can be refused. */
export function shifted(balance: Balance, table: Modifiers): Balance {
  return add(balance, [table], (sum) => sum);
}

/** Every path that a modifier may name: `noise.dog`, `serving.tips`, `moves.pull.0.beats`. */
export function modifiable(balance: Balance): Set<string> {
  return new Set(pathsIn(balance).map((path) => path.join('.')));
}

/** A path that names a range moves both its ends, and one that names no number is passed over. */
function add(balance: Balance, tables: Modifiers[], settle: (sum: number, path: Path) => number): Balance {
  const totals = new Map<string, number>();
  for (const [name, amount] of tables.flatMap(Object.entries)) totals.set(name, (totals.get(name) ?? 0) + amount);
  const copy = structuredClone(balance);
  for (const path of pathsIn(balance)) {
    const amount = totals.get(path.join('.'));
    if (amount === undefined) continue;
    const table = path.slice(0, -1).reduce<unknown>(child, copy) as Table;
    const key = path.at(-1) as string;
    const value = table[key] as number | number[];
    table[key] =
      typeof value === 'number'
        ? settle(value + amount, path)
        : value.map((end, index) => settle(end + amount, [...path, index]));
  }
  return copy;
}

function* pathsIn(table: object, at: Path = []): Generator<Path> {
  for (const [key, value] of Object.entries(table)) {
    if (typeof (Array.isArray(value) ? value[0] : value) === 'number') yield [...at, key];
    else if (typeof value === 'object') yield* pathsIn(value, [...at, key]);
  }
}
