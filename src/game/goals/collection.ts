// The collection log: everything that a player has ever had, shelf by shelf, with gaps for the rest.
import type { Content } from '../../content/content.ts';
import type { Item } from '../../content/schema/things.ts';
import { contentsOf, sackOf } from '../core/containers.ts';
import type { Turn } from '../core/context.ts';
import { describe, type ItemView } from '../core/items.ts';
import { starsOf } from '../house/stars.ts';
import { detailsOf, did, tallyOf } from './deeds.ts';

const SHELVES = ['prizes', 'valuables', 'oddments', 'letters', 'gear', 'fish', 'plants', 'dishes', 'relics'] as const;
export type Shelf = (typeof SHELVES)[number];

/** The least that a prize is worth, and a valuable. */
const [PRIZE, VALUABLE] = [30, 5];

const shelvings = new WeakMap<Content['items'], Map<Shelf, [string, Item][]>>();

function shelfOf({ shelf, text, gear, use, story, value }: Item): Shelf {
  if (shelf) return shelf;
  if (text) return 'letters';
  if (story) return 'relics';
  return gear || use ? 'gear' : value >= PRIZE ? 'prizes' : value >= VALUABLE ? 'valuables' : 'oddments';
}

/** Luggage stays in its room, and so is nobody's to collect. */
function shelving({ items }: Content): Map<Shelf, [string, Item][]> {
  return shelvings.getOrInsertComputed(items, () => {
    const portable = [...items].filter(([, item]) => !item.container).sort(([, a], [, b]) => a.value - b.value);
    return Map.groupBy(portable, ([, item]) => shelfOf(item));
  });
}

/** However a thing came into the sack, it counts. */
export function followCollection(turn: Turn): void {
  const items = new Set(contentsOf(turn, sackOf(turn)).map(({ item }) => item));
  for (const item of items) if (tallyOf(turn, `collect:${item}`) === 0) did(turn, 'collect', item);
}

export interface CollectionView {
  /** A gap is nothing. */
  shelves: { shelf: Shelf; found: number; of: number; things: () => (ItemView | undefined)[] }[];
  /** By map. */
  stars: { map: string; found: boolean[] }[];
}

export function viewCollection(turn: Turn): CollectionView {
  const had = new Set(detailsOf(turn, 'collect'));
  const shelves = SHELVES.flatMap((shelf) => {
    const ids = shelving(turn.content)
      .get(shelf)
      ?.map(([id]) => id);
    const things = (): (ItemView | undefined)[] =>
      ids?.map((item) => (had.has(item) ? describe(turn, { item }) : undefined)) ?? [];
    return ids ? [{ shelf, found: ids.filter((id) => had.has(id)).length, of: ids.length, things }] : [];
  });
  const stars = [
    ...Map.groupBy(starsOf(turn), ({ map }) => turn.content.maps.get(map)?.name ?? 'a place that is no more'),
  ];
  return { shelves, stars: stars.map(([map, all]) => ({ map, found: all.map(({ found }) => found) })) };
}
