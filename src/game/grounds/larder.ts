import { contentsOf, findOwn, ownContainer, sackOf, type Thing } from '../core/containers.ts';
import type { Turn } from '../core/context.ts';
import { describe, type ItemView, itemOf } from '../core/items.ts';
import { mint, type Why } from '../core/ledger.ts';
import { did } from '../goals/deeds.ts';
import { footingOf, putDown } from '../house/ground.ts';
import { belongings, sackHasRoom } from '../loot/handling.ts';

export interface Stowed {
  item: ItemView;
  in: 'larder' | 'sack' | 'ground';
}

/** Looking does not make the container, since a view changes nothing. */
export function inLarder(turn: Turn): Thing[] {
  const larder = findOwn(turn, 'larder');
  return larder ? contentsOf(turn, larder) : [];
}

/** What can be cooked or served, by item. The larder's come first, so that the sack's are used last. */
export function provisionsOf(turn: Turn): Map<string, Thing[]> {
  return Map.groupBy([...inLarder(turn), ...belongings(turn)], ({ item }) => item);
}

/** What is for the pot or for a guest goes to the larder, and the rest to the sack. Either overflows into the other. */
function placeFor(turn: Turn, item: string): Stowed['in'] {
  const { shelf, dish } = itemOf(turn, { item });
  const room = { larder: inLarder(turn).length < turn.content.balance.grounds.larder, sack: sackHasRoom(turn) };
  if (room.larder && (shelf === 'fish' || shelf === 'plants' || dish || !room.sack)) return 'larder';
  return room.sack ? 'sack' : 'ground';
}

/** Makes a thing for the player. With no room anywhere, it is left at their feet. */
export function stow(turn: Turn, item: string, why: Why): Stowed {
  const place = placeFor(turn, item);
  const thing = mint(turn, item, place === 'larder' ? ownContainer(turn, 'larder') : sackOf(turn), why);
  if (place === 'ground') putDown(turn, thing, footingOf(turn), 'left');
  did(turn, 'collect', item);
  return { item: describe(turn, thing), in: place };
}
