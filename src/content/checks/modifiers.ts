// The modifiers of an event, a target or a piece of gear name balance numbers, and leave a sound balance.
import { faultsOf, WORDING } from '../issues.ts';
import { type Modifiers, modifiable, shifted } from '../modifiers.ts';
import { dotted, type Fault, quote, suggester } from '../problem.ts';
import { type Balance, balance as schema } from '../schema/balance.ts';
import type { Draft } from './draft.ts';
import { find } from './find.ts';
import { checkBalance } from './numbers.ts';

const SITES = [
  'events.*.modifiers',
  'targets.*.modifiers',
  'items.*.gear.modifiers',
  'items.*.gear.set.modifiers',
  'items.*.use.modifiers',
  'milestones.*.modifiers',
];

export function* checkModifiers({ content }: Draft): Generator<Fault> {
  const { balance } = content;
  if (!balance) return;
  const known = modifiable(balance);
  const suggest = suggester(known);
  // A balance that is wrong by itself is not each table's fault.
  const sound = faultsIn(balance).length === 0;
  for (const [modifiers, at] of find<Modifiers>(content, ...SITES)) {
    for (const name of new Set(Object.keys(modifiers)).difference(known)) {
      yield { path: [...at, name], message: `there is no number ${quote(name)} in balance${suggest(name)}` };
    }
    // What an item changes is stacked with much else, and stops at the least that the number can be.
    for (const { path, message } of sound && at[0] !== 'items' ? faultsIn(shifted(balance, modifiers)) : []) {
      const cause = Object.keys(modifiers).find((name) => `${path.join('.')}.`.startsWith(`${name}.`));
      yield { path: cause ? [...at, cause] : at, message: `this breaks balance.${dotted(path)}: ${message}` };
    }
  }
}

function faultsIn(balance: Balance): Fault[] {
  const { error } = schema.safeParse(balance, WORDING);
  return error ? faultsOf(schema, balance, error.issues) : [...checkBalance(balance, [])];
}
