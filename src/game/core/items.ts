// Definitions as the rules and the views use them. Content can change under a save, so each look-up has a stand-by.
import type { GearSet, Item, Material } from '../../content/schema/things.ts';
import type { World } from './context.ts';
import { keepsakeOf } from './keepsakes.ts';

const FORGOTTEN_ITEM: Item = {
  name: 'odd keepsake',
  look: 'Nobody remembers what it was for.',
  icon: 'swap-bag',
  material: 'forgotten',
  size: 'small',
  weight: 'light',
  value: 1,
};

const FORGOTTEN_MATERIAL: Material = {
  colour: '#9a8a70',
  finish: 'matt',
  cost: { sleep: [0, 1], noise: [0, 0] },
  glimpse: 'something lies',
  quiet: ['makes no sound'],
  loud: ['scrapes'],
};

export function itemOf(world: World, { item }: { item: string }): Item {
  return world.content.items.get(item) ?? keepsakeOf(world.db, item) ?? FORGOTTEN_ITEM;
}

export function materialOf(world: World, thing: { item: string }): Material {
  return world.content.materials.get(itemOf(world, thing).material) ?? FORGOTTEN_MATERIAL;
}

/** A thing seen in the clear. */
export interface ItemView extends Pick<Item, 'name' | 'look' | 'icon' | 'weight' | 'value'> {
  /** The item's, not the thing's. */
  id: string;
  colour: string;
  finish: Material['finish'];
  /** A bundle, whose worth is not known until it is opened with this verb. */
  opens?: string;
}

export function describe(world: World, thing: { item: string }): ItemView {
  const { name, look, icon, weight, value, colour, bundle } = itemOf(world, thing);
  const material = materialOf(world, thing);
  return {
    id: thing.item,
    name,
    look,
    icon,
    weight,
    value,
    colour: colour ?? material.colour,
    finish: material.finish,
    opens: bundle?.verb,
  };
}

/** As it looks on the ground, which need not be how it looks in the hand. */
export function describeLying(world: World, thing: { item: string }): ItemView {
  return { ...describe(world, thing), ...itemOf(world, thing).lying };
}

/** The sets of gear that these items complete. */
export function setsIn(world: World, items: string[]): GearSet[] {
  const sets = items.flatMap((item) => itemOf(world, { item }).gear?.set ?? []);
  return sets.filter((set) => set.with.every((piece) => items.includes(piece)));
}

export function worthOf(world: World, things: { item: string }[]): number {
  return things.reduce((sum, thing) => sum + itemOf(world, thing).value, 0);
}

/** The dearest first. */
export function byWorth<T extends { item: string }>(world: World, things: T[]): T[] {
  const valued = things.map((thing) => ({ thing, value: itemOf(world, thing).value }));
  return valued.sort((a, b) => b.value - a.value).map(({ thing }) => thing);
}
