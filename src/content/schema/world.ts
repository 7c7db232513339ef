// What else the inn has in it: objects worth using, and events that change a night.
import { z } from 'zod';
import { colour, id, line, modifiers, name, PHASES, PLACES, percent, positive } from './basics.ts';
import { condition, effects } from './language.ts';

/** A well or a notice. It is a script, with no code of its own. */
export const fixture = z.strictObject({
  /** Without an article: "old well". */
  name,
  icon: id,
  colour,
  place: z.enum(PLACES),
  /** A player finds it there only while this holds. */
  when: condition.optional(),
  dialog: id,
});
export type Fixture = z.infer<typeof fixture>;

/** One runs at a time. */
export const event = z.strictObject({
  name,
  /** What it means for a thief, as the board says while it lasts. */
  text: line,
  /** It has its `chance` each time that this phase begins and `when` holds, and lasts that many phases. */
  begins: z.enum(PHASES),
  chance: percent,
  when: condition.optional(),
  lasts: positive.max(30),
  effects: effects.optional(),
  afterwards: effects.optional(),
  modifiers: modifiers.default({}),
});
export type WorldEvent = z.infer<typeof event>;
