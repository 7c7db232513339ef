// What can be found in a room: materials, items, kinds of container, and the tables that fill them.
import { z } from 'zod';
import { colour, cost, count, id, line, modifiers, name, passage, positive, range, some } from './basics.ts';
import { effects } from './language.ts';

export const FINISHES = ['woven', 'matt', 'grained', 'shiny', 'glassy'] as const;
export const INSIDES = ['knapsack', 'trunk', 'basket', 'satchel', 'strongbox', 'casket', 'floor', 'sack'] as const;
export const SIZES = ['tiny', 'small', 'medium', 'large', 'huge'] as const;
export const WEIGHTS = ['feather', 'light', 'middling', 'heavy'] as const;

const SLOTS = ['weapon', 'head', 'body', 'feet', 'hands', 'sack', 'light', 'tool'] as const;

export const material = z.strictObject({
  colour,
  finish: z.enum(FINISHES),
  /** Moving a thing aside. Taking it costs `balance.moves.take` more. */
  cost,
  /** All that is told of a thing half covered: "something glints". */
  glimpse: name,
  /** What follows the thing's name when it is handled without noise, and with: "clinks". */
  quiet: some(line),
  loud: some(line),
});
export type Material = z.infer<typeof material>;

/** Written on one piece of a set: more modifiers, for wearing it together `with` all of these. */
const gearSet = z.strictObject({ name, with: some(id).max(SLOTS.length - 1), modifiers });
export type GearSet = z.infer<typeof gearSet>;

export const item = z.strictObject({
  /** Without an article: "silver spoon". */
  name,
  look: line,
  /** A name from game-icons.net. */
  icon: id,
  material: id,
  colour: colour.optional(),
  size: z.enum(SIZES),
  weight: z.enum(WEIGHTS),
  /** What the fence pays. */
  value: count,
  /** Makes it something to wear or wield, one to a slot. It changes the balance numbers for its wearer. */
  gear: z.strictObject({ slot: z.enum(SLOTS), modifiers, set: gearSet.optional() }).optional(),
  /** Makes it a bag, which takes one place in the sack and holds this many things. */
  bag: z.strictObject({ holds: positive.max(20) }).optional(),
  /** Makes it something that is used up. Its modifiers hold until the end of the user's next outing. */
  use: z
    .strictObject({ verb: name, text: line, modifiers: modifiers.default({}), effects: effects.optional() })
    .optional(),
  /** Makes it something to serve to a guest, for this much sleep and trust. A `strong` one makes them drunk. */
  dish: z.strictObject({ sleep: count, trust: count, strong: z.boolean().default(false) }).optional(),
  /** It is the player's alone, and cannot be sold, passed on or lost. */
  story: z.boolean().optional(),
  /** How it looks on the ground, if not as it does in the hand. */
  lying: z.strictObject({ icon: id, name }).optional(),
  /** Its page in the collection log, if its other keys do not decide that. */
  shelf: z.enum(['fish', 'plants', 'dishes', 'relics']).optional(),
  /** Makes it food, which mends this much. */
  heals: positive.optional(),
  /** Makes it a letter. */
  text: passage.optional(),
  /** Makes it a bundle, which can be carried off and opens into things from this loot table. */
  bundle: z.strictObject({ verb: name, loot: id, count: range }).optional(),
  /** Makes it a container of this kind, which stays in the room and is searched there. */
  container: id.optional(),
});
export type Item = z.infer<typeof item>;

export const container = z.strictObject({
  inside: z.enum(INSIDES),
  /** The cost of opening it, and the sentence that tells of it. */
  cost,
  opens: some(line),
  /** Makes it a strongbox, which opens only with its own copy of this item. */
  key: id.optional(),
  /** What it holds when it is not a guest's luggage. */
  fill: z.strictObject({ loot: id, count: range }).optional(),
});
export type ContainerKind = z.infer<typeof container>;

/** Item ids, each with its share of the draws. */
export const lootTable = z
  .record(id, positive)
  .refine((table) => Object.keys(table).length > 0, 'a loot table needs at least one item');
