// Untying a bundle and reading a letter, wherever it is: in a guest's bag, in the sack, or on the fence's counter.
import { addContainer, allContainers, allThings, contentsOf, insideOf, type Thing } from '../core/containers.ts';
import { type Turn, tell } from '../core/context.ts';
import { describe, type ItemView, itemOf } from '../core/items.ts';
import { destroy, mint, transfer } from '../core/ledger.ts';
import { did } from '../goals/deeds.ts';
import { keeperOf, learn, type Secret } from '../world/secrets.ts';

declare module '../core/context.ts' {
  interface Events {
    untied: { name: string; contents: ItemView[] };
    read: { name: string; text: string; secret?: Secret };
  }
}

/** A bundle that was bought or given has nothing in it until it is opened. */
function fill(turn: Turn, thing: Thing): Thing[] {
  const { bundle } = itemOf(turn, thing);
  const table = bundle && turn.content.loot.get(bundle.loot);
  if (!table) return [];
  const inside = addContainer(turn, { thingId: thing.id, role: 'inside' });
  return Array.from({ length: turn.chance.within(bundle.count) }, () =>
    mint(turn, turn.chance.weighted(Object.entries(table)), inside, 'untying'),
  );
}

/** Opens a bundle into its contents, where it lies. `lay` says how each of them lies there. */
export function untie(turn: Turn, bundle: Thing, lay: (thing: Thing) => Partial<Thing> = () => ({})): void {
  const around = allContainers.get(turn.db, bundle.containerId);
  const inside = insideOf(turn, bundle);
  const contents = inside ? contentsOf(turn, inside) : fill(turn, bundle);
  const { takenFrom, coolsOn, origin } = bundle;
  for (const thing of contents) transfer(turn, thing, around, 'untying', { ...lay(thing), takenFrom, coolsOn, origin });
  destroy(turn, bundle, 'untying');
  tell(turn, {
    type: 'untied',
    name: itemOf(turn, bundle).name,
    contents: contents.map((thing) => describe(turn, thing)),
  });
}

/** A letter gives away a prize of the party that it travelled with, while that is still there to take. */
export function readLetter(turn: Turn, letter: Thing): void {
  const { name, text = '' } = itemOf(turn, letter);
  const prize = letter.refersTo === null ? undefined : allThings.get(turn.db, letter.refersTo);
  const owner = prize?.odds ? keeperOf(turn, prize) : undefined;
  const secret = owner && learn(turn, owner, 'prize');
  tell(turn, { type: 'read', name, text, secret });
  did(turn, 'read', letter.item);
}
