// What a crew goes up against, and who can be hired into one.
import { z } from 'zod';
import { colour, count, id, line, modifiers, name, percent, positive, range, some } from './basics.ts';
import { condition, effects } from './language.ts';
import { face, prize } from './people.ts';

export const ROLES = ['lookout', 'soother', 'picklock', 'porter'] as const;
export type CrewRole = (typeof ROLES)[number];

const place = z.string().length(1);

export const target = z.strictObject({
  /** As it follows "the raid on": "the bishop's suite". */
  name,
  /** What the lobby says of it, which should hint at the plan that it needs. */
  text: line,
  map: id,
  /** It is on offer only while this holds for the leader. */
  when: condition.optional(),
  /** In the order in which they fill: a bigger crew finds more of them slept in. */
  rooms: some(
    z.strictObject({
      place,
      archetype: id,
      traits: z.array(id).default([]),
      prize: prize.optional(),
      /** Things from this loot table, in a strongbox whose key another of the party has, or nobody. */
      hoard: z.strictObject({ box: id, loot: id, count: range, key: z.boolean().default(true) }).optional(),
    }),
  ).max(12),
  /** Each stands at a raised place, and takes two to lift. A bigger crew finds more of these too. */
  chests: z.array(z.strictObject({ place, item: id })).max(6),
  /** He walks from each of the places in `patrol` to the next, and round again. */
  guard: z.strictObject({ name, face, foe: id, patrol: z.string().min(2).max(40) }),
  /** The loot table of what can be palmed. */
  trinkets: id,
  modifiers: modifiers.default({}),
});
export type Target = z.infer<typeof target>;

const leaning = count.max(10);
const STATES = ['follow', 'fight', 'collect', 'flee'] as const;
export type HandState = (typeof STATES)[number];

export const hand = z.strictObject({
  name,
  face,
  /** What is said of them in the common room. */
  text: line,
  /** The role that they take if it is free. */
  role: z.enum(ROLES),
  when: condition.optional(),
  /** The food that they bring each day, and may share. */
  supper: id.optional(),
  aggressiveness: leaning,
  fear: leaning,
  greed: leaning,
  loyalty: leaning,
  /** What follows their name when they are hired, take up each state, pocket loot, share food, or are struck. */
  lines: z.record(z.enum(['hired', ...STATES, 'pocket', 'share', 'struck']), some(line)),
});
export type Hand = z.infer<typeof hand>;

export const INTENTS = ['jab', 'swing', 'brace'] as const;
export type Intent = (typeof INTENTS)[number];

/** Someone to fight. A guest or a speaker lends their own name and face to one. */
export const foe = z.strictObject({
  name,
  icon: id,
  colour,
  health: positive,
  damage: range,
  armour: count.default(0),
  /** What they do next is drawn from these, and shown a turn ahead. A swing hurts twice as much, unless it is parried. */
  intents: some(z.enum(INTENTS)),
  taunts: some(line),
  /** Item ids, each with its chance of being left on the ground. */
  drops: z.record(id, percent).default({}),
  /** For beating them. */
  effects: effects.optional(),
});
export type Foe = z.infer<typeof foe>;
