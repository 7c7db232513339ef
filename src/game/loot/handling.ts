// What can be done with a thing wherever it is: in a guest's bag, in the sack, or on the fence's counter.
import { allContainers, allThings, contentsOf, insideOf, sackOf, sizeOf, type Thing } from '../core/containers.ts';
import { type Turn, tell } from '../core/context.ts';
import { describe, type ItemView, itemOf } from '../core/items.ts';
import { destroy, transfer } from '../core/ledger.ts';
import { keeperOf, learn, type Secret } from '../world/secrets.ts';

declare module '../core/context.ts' {
  interface Events {
    untied: { name: string; contents: ItemView[] };
    read: { name: string; text: string; secret?: Secret };
  }
}

export function sackHasRoom(turn: Turn): boolean {
  return sizeOf(turn, sackOf(turn).id) < turn.content.balance.sack.holds;
}

/** A thing in the player's own sack, where nothing is hidden. */
export interface Carried {
  item: ItemView;
  /** For a key: whose strongbox it opens. */
  fits?: { guest: string; room: string };
}

export function carried(turn: Turn, thing: Thing): Carried {
  const item = describe(turn, thing);
  if (thing.refersTo === null || itemOf(turn, thing).text) return { item };
  const owner = keeperOf(turn, allThings.get(turn.db, thing.refersTo));
  return { item, fits: owner && { guest: owner.name, room: owner.room } };
}

/** Opens a bundle into its contents, where it lies. `lay` says how each of them lies there. */
export function untie(turn: Turn, bundle: Thing, lay: (thing: Thing) => Partial<Thing> = () => ({})): void {
  const around = allContainers.get(turn.db, bundle.containerId);
  const inside = insideOf(turn, bundle);
  const contents = inside ? contentsOf(turn, inside) : [];
  for (const thing of contents)
    transfer(turn, thing, around, 'untying', { ...lay(thing), takenFrom: bundle.takenFrom });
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
}
