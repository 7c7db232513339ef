// An event's modifiers name balance numbers, and leave a balance that could have been written.
import { faultsOf, WORDING } from '../issues.ts';
import { modifiable, modified } from '../modifiers.ts';
import { dotted, type Fault, quote, suggester } from '../problem.ts';
import { type Balance, balance as schema } from '../schema/balance.ts';
import type { Draft } from './draft.ts';
import { checkBalance } from './numbers.ts';

export function* checkModifiers({ content: { events, balance } }: Draft): Generator<Fault> {
  if (!balance) return;
  const known = modifiable(balance);
  const suggest = suggester(known);
  // A balance that is wrong by itself is not each event's fault.
  const sound = faultsIn(balance).length === 0;
  for (const [id, { modifiers }] of events) {
    const at = ['events', id, 'modifiers'];
    for (const name of new Set(Object.keys(modifiers)).difference(known)) {
      yield { path: [...at, name], message: `there is no number ${quote(name)} in balance${suggest(name)}` };
    }
    for (const { path, message } of sound ? faultsIn(modified(balance, modifiers)) : []) {
      const cause = Object.keys(modifiers).find((name) => `${path.join('.')}.`.startsWith(`${name}.`));
      yield { path: cause ? [...at, cause] : at, message: `this breaks balance.${dotted(path)}: ${message}` };
    }
  }
}

function faultsIn(balance: Balance): Fault[] {
  const { error } = schema.safeParse(balance, WORDING);
  return error ? faultsOf(schema, balance, error.issues) : [...checkBalance(balance, [])];
}
