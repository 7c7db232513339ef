// An event's modifiers: amounts added to the balance numbers while it lasts.
import type { Balance } from './schema/balance.ts';
import type { WorldEvent } from './schema/world.ts';

type Table = Record<string, unknown>;

/** A copy of `balance`. A path that names a range moves both its ends. */
export function modified(balance: Balance, modifiers: WorldEvent['modifiers']): Balance {
  const copy = structuredClone(balance);
  for (const [path, table, key] of numbersIn(copy)) {
    const amount = modifiers[path];
    if (amount === undefined) continue;
    const value = table[key] as number | number[];
    table[key] = typeof value === 'number' ? value + amount : value.map((end) => end + amount);
  }
  return copy;
}

/** Every path that a modifier may name: `noise.dog`, `serving.tips`, `moves.pull.0.beats`. */
export function modifiable(balance: Balance): Set<string> {
  return new Set(numbersIn(balance).map(([path]) => path));
}

function* numbersIn(table: Table, prefix = ''): Generator<[path: string, table: Table, key: string]> {
  for (const [key, value] of Object.entries(table)) {
    if (typeof (Array.isArray(value) ? value[0] : value) === 'number') yield [prefix + key, table, key];
    else if (typeof value === 'object') yield* numbersIn(value as Table, `${prefix}${key}.`);
  }
}
