// Who sleeps at the inn: archetypes, their traits, and the names and faces that they are given.
import { z } from 'zod';
import { colour, count, id, line, name, percent, range, shift, some } from './basics.ts';

/** A head and a beard from the Open Peeps style. */
const part = z.string().regex(/^\w{1,30}$/);

export const face = z.strictObject({
  head: part,
  beard: part.optional(),
  skin: colour,
  hair: colour,
  clothes: colour,
});
export type Face = z.infer<typeof face>;

/** Names and looks are drawn apart from the archetype, so that no face stands for a kind of person. */
export const looks = z.strictObject({
  surnames: some(name),
  skins: some(colour),
  hair: some(colour),
  clothes: some(colour),
  kinds: some(z.strictObject({ names: some(name), heads: some(part), beards: z.array(part).default([]) })),
});

export const trait = z.strictObject({
  name,
  /** What the thief sees of it in the room. */
  tell: line,
  sleep: shift.default(0),
  /** More noise from each move that can make any, and from opening luggage. */
  noise: count.default(0),
  openingNoise: count.default(0),
  halvesOdds: z.boolean().default(false),
  prop: z.enum(['dog', 'bell', 'bottle']).optional(),
  /** Of the traits in one group, a guest has one at most. */
  group: id.optional(),
});
export type Trait = z.infer<typeof trait>;

export const SPOTS = ['neck', 'finger', 'fist', 'pillow'] as const;
export const PRIZE_PLACES = [...SPOTS, 'luggage', 'strongbox'] as const;

const maybe = z.strictObject({ chance: percent, loot: id });

export const archetype = z.strictObject({
  /** Without an article: "wool merchant". */
  title: name,
  /** One sentence on what shows outside the door, which hints at how the room is best robbed. */
  door: some(line),
  /** What they cry on waking, and what the thief says to bluff them. */
  wakes: some(line),
  bluffs: some(line),
  /** Trait ids, each with its chance. */
  traits: z.record(id, percent).default({}),
  /** Each bag is a container item. `cover` lies on top of `goods`. */
  luggage: some(z.strictObject({ bag: id, goods: id, goodsCount: range, cover: id, coverCount: range })).max(2),
  underBed: z.strictObject({ loot: id, count: range }),
  /** The chance of a strongbox under the bed, and its item. */
  strongbox: z.strictObject({ chance: percent, item: id }).optional(),
  neck: maybe.optional(),
  finger: maybe.optional(),
  fist: maybe.optional(),
  pillow: maybe.optional(),
  /** A room with a prize gets one of these. `odds` is the chance that taking it wakes the guest. */
  prizes: some(z.strictObject({ item: id, place: z.enum(PRIZE_PLACES), odds: percent.min(1) })),
});
export type Archetype = z.infer<typeof archetype>;

/** One of the inn's own people. */
export const person = z.strictObject({ name, face });
export type Person = z.infer<typeof person>;

/** The newcomer's practice room: one bag, laid out by hand from the bottom up. */
export const prologue = z.strictObject({
  name,
  face,
  archetype: id,
  traits: z.array(id),
  bag: id,
  pile: some(z.strictObject({ item: id, x: count, y: count })),
});
