// Who sleeps at the inn: archetypes, their traits, and the names and faces that they are given.
import { z } from 'zod';
import { colour, count, id, line, name, PLACES, percent, range, shift, some } from './basics.ts';
import { remarks } from './dialog.ts';
import { condition } from './language.ts';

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
  openingBeats: count.max(10).default(0),
  halvesOdds: z.boolean().default(false),
  prop: z.enum(['dog', 'bell', 'bottle']).optional(),
  /** Of the traits in one group, a guest has one at most. */
  group: id.optional(),
});
export type Trait = z.infer<typeof trait>;

export const SPOTS = ['neck', 'finger', 'fist', 'pillow'] as const;
export const PRIZE_PLACES = [...SPOTS, 'luggage', 'strongbox'] as const;

const maybe = z.strictObject({ chance: percent, loot: id });

/** `odds` is the chance that taking it wakes the guest. */
export const prize = z.strictObject({ item: id, place: z.enum(PRIZE_PLACES), odds: percent.min(1) });

/** Something to talk about. A guest is fond of one, sore about one, and mild about the rest. */
export const topic = z.strictObject({
  /** As it follows "talk of": "horses". */
  name,
  /** What such a guest says of it, whether overheard or asked. */
  fond: some(line),
  sore: some(line),
  mild: some(line),
});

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
  /** A room with a prize gets one of these. */
  prizes: some(prize),
  /** In the common room: what they say to nobody, what they say to the player, and topics to draw theirs from first. */
  mutters: z.array(line).max(200).default([]),
  says: remarks.optional(),
  topics: z.array(id).max(200).default([]),
  /** They come to the inn only while this holds. */
  when: condition.optional(),
  /** How they fight when woken, in place of the foe called `guest`. */
  foe: id.optional(),
  /** The dialog in which they accuse a thief, in place of the one called `accusation`. */
  accusation: id.optional(),
});
export type Archetype = z.infer<typeof archetype>;

/** Someone with a name of their own: one of the inn's people, who has a `place`, or a guest who comes and goes. */
export const person = z.strictObject({
  name,
  /** Without an article: "landlady". */
  title: name.optional(),
  face,
  place: z.enum(PLACES).optional(),
  /** Not there until an effect spawns them. */
  absent: z.boolean().default(false),
  /** A player finds them only while this holds. For a guest, it is what must hold for them to arrive. */
  when: condition.optional(),
  /** One or the other. */
  dialog: id.optional(),
  says: remarks.optional(),
  mutters: z.array(line).max(200).default([]),
  /** Makes them a guest, whose room is furnished as their archetype's, and always has this prize. */
  guest: z
    .strictObject({
      archetype: id,
      traits: z.array(id).default([]),
      prize,
      fond: id.optional(),
      accusation: id.optional(),
    })
    .optional(),
});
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
