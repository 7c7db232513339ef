// The shape of a pack, and of the content that layered packs add up to.
import { z } from 'zod';
import { balance } from './schema/balance.ts';
import { id } from './schema/basics.ts';
import { dialog } from './schema/dialog.ts';
import { achievement, contract, milestone, quest } from './schema/goals.ts';
import { patch, recipe } from './schema/grounds.ts';
import { map, tileset } from './schema/maps.ts';
import { archetype, looks, person, prologue, topic, trait } from './schema/people.ts';
import { foe, hand, target } from './schema/raids.ts';
import { shop } from './schema/shops.ts';
import { container, item, lootTable, material } from './schema/things.ts';
import { event, fixture } from './schema/world.ts';

/** Sections of entries by id. A later pack's entry replaces the whole entry of the same id. */
export const COLLECTIONS = {
  materials: material,
  items: item,
  containers: container,
  loot: lootTable,
  traits: trait,
  archetypes: archetype,
  people: person,
  objects: fixture,
  topics: topic,
  dialogs: dialog,
  events: event,
  tilesets: tileset,
  maps: map,
  targets: target,
  hands: hand,
  foes: foe,
  shops: shop,
  patches: patch,
  recipes: recipe,
  quests: quest,
  contracts: contract,
  achievements: achievement,
  milestones: milestone,
};

/** Sections of which there is one. Each table of `balance` is an entry to itself, so a pack need give only those that it changes. */
export const SINGLES = { balance, looks, prologue };

type Collections = typeof COLLECTIONS;
type Singles = typeof SINGLES;

export type Content = { [K in keyof Collections]: Map<string, z.infer<Collections[K]>> } & {
  [K in keyof Singles]: z.infer<Singles[K]>;
} & {
  /** A digest of the files that it came from. */
  edition: string;
};

export const pack = z
  .strictObject({
    ...Object.fromEntries(Object.entries(COLLECTIONS).map(([section, entry]) => [section, z.record(id, entry)])),
    ...SINGLES,
    balance: balance.partial(),
  })
  .partial();

/** The people whom the game itself names, so `people` must have them. */
export const STAFF = ['landlady', 'fence', 'watchman'] as const;
/** The kind of container that the space under a bed is. */
export const UNDER_BED = 'under-bed';
/** The dialog in which a guest accuses a thief, unless they have their own. */
export const ACCUSATION = 'accusation';
/** The map that has every bedroom on it, and the one on which a stroll begins. */
export const [UPSTAIRS, DOWNSTAIRS] = ['upstairs', 'ground-floor'];
/** The rooms that it must have: the eight that the server shares, and the three that hold a player's marks. */
export const BEDROOMS = ['1', '2', '3', '4', '5', '6', '7', '8'];
export const WINGS = ['east', 'west', 'garret'];
/** How a woken guest fights, unless their archetype says, and how the watchman does. */
export const FOES = ['guest', 'watchman'] as const;
