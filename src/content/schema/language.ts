// The one language of conditions and effects. Both are tables: every key of a condition must hold, and
// the keys of an effect apply together or not at all. `game/index.ts` says which system answers for each key.
import { z } from 'zod';
import { count, deeds, id, line, oneOrMore, PHASES, positive, shift } from './basics.ts';

/** `name` is the player's. `npc:name` is theirs with the speaker, and `landlady:name` theirs with someone else. */
export const flag = z
  .string()
  .max(81)
  .regex(
    /^([a-z][a-z0-9-]*:)?[a-z][a-z0-9-]*$/,
    'a flag is lower-case letters, digits and hyphens, after any scope: "paid", "npc:paid", "area:paid" or "world:paid"',
  );

/** What the game sets by itself: for a player with each person, and for the player. */
export const AUTOMATIC_FLAGS = {
  npc: ['visited', 'served', 'charmed', 'robbed', 'woken', 'accused'],
  player: ['stole', 'stole-prize', 'was-seen', 'was-caught', 'was-accused', 'was-searched'],
} as const;

/** A number is the least that will do. */
const tests = {
  flag: oneOrMore(flag),
  phase: oneOrMore(z.enum(PHASES)),
  day: positive,
  event: id,
  present: id,
  innSuspicion: count,
  coins: positive,
  has: oneOrMore(id),
  wears: oneOrMore(id),
  /** This hired hand is in the player's party. */
  party: id,
  stars: positive,
  /** Ever, in all. */
  did: deeds,
  /** How many different items the player has had. */
  collected: positive,
  /** This quest is under way, or finished. */
  during: id,
  after: oneOrMore(id),
  /** The percentage of the inn's debt that is paid. */
  debt: positive,
  trust: positive,
  suspicion: positive,
};

export type Condition = Partial<z.infer<z.ZodObject<typeof tests>>> & { not?: Condition; any?: Condition[] };

const MAX_DEPTH = 8;

function conditionAt(depth: number): z.ZodType<Condition> {
  if (depth > MAX_DEPTH) return z.never(`conditions nest at most ${MAX_DEPTH} deep`);
  const inner = conditionAt(depth + 1);
  return z.strictObject({ ...tests, not: inner, any: z.array(inner).min(1).max(20) }).partial();
}

export const condition = conditionAt(1);

/** What is taken comes before what is given, so a full sack can still make a swap. */
export const effects = z
  .strictObject({
    take: oneOrMore(id),
    give: oneOrMore(id),
    coins: z.int().min(-1000).max(1000),
    /** In an accusation: pays the guest what their loss was worth. */
    repay: z.literal(true),
    candles: shift,
    health: shift,
    suspicion: shift,
    trust: shift,
    /** Deepens the speaker's sleep tonight, or spoils it. */
    sleep: shift,
    /** The speaker's own prize if they are a guest, and otherwise that of one of the player's marks. */
    secret: z.literal(true),
    set: oneOrMore(flag),
    clear: oneOrMore(flag),
    remove: id,
    spawn: id,
    gazette: line,
    /** Begins it. */
    quest: id,
    /** Takes a hired hand into the player's party, or out of it. */
    hire: id,
    dismiss: id,
    /** These end the conversation: for a fight with this foe, to talk to someone else, or to go somewhere. */
    fight: id,
    talk: id,
    shop: id,
    gather: id,
    /** Strolls on from the entrance of this map. */
    visit: id,
    open: z.enum(['fence', 'bank', 'cooking', 'hiring', 'landing', 'common-room', 'sack', 'stroll']),
  })
  .partial();
export type Effects = z.infer<typeof effects>;

/** All that can be asked or done with no player in mind, as by a world event. Their flags must be `world:` ones. */
export const IMPERSONAL = {
  conditions: ['flag', 'phase', 'day', 'event', 'present', 'innSuspicion', 'debt', 'not', 'any'],
  effects: ['set', 'clear', 'remove', 'spawn', 'gazette'],
} as const satisfies { conditions: (keyof Condition)[]; effects: (keyof Effects)[] };
