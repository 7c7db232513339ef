// What there is to play for: the story and other quests, daily contracts, achievements, and the inn's debt.
import { z } from 'zod';
import { deeds, id, line, modifiers, name, percent, positive, some } from './basics.ts';
import { condition, effects } from './language.ts';

/** What is tallied. Each names the section whose id may follow it, as in `steal:silver-spoon`. `loot` and `sell` count coins. */
export const DEEDS = {
  outing: null,
  loot: null,
  steal: 'items',
  prize: 'items',
  ring: null,
  swap: null,
  strongbox: null,
  tidy: null,
  bluff: null,
  read: 'items',
  collect: 'items',
  star: null,
  talk: 'people',
  serve: null,
  dish: 'items',
  overhear: null,
  charm: null,
  share: null,
  accusation: null,
  raid: 'targets',
  chest: null,
  help: null,
  hire: 'hands',
  win: 'foes',
  sell: null,
  haggle: null,
  buy: 'items',
  bank: null,
  trade: null,
  equip: 'items',
  use: 'items',
  fish: 'items',
  forage: 'items',
  cook: 'items',
  contract: null,
} as const;
export type Deed = keyof typeof DEEDS;

/** The places that the kitchen's menu leads to. */
export const DESTINATIONS = [
  'landing',
  'common-room',
  'company',
  'fence',
  'sack',
  'journal',
  'stroll',
  'goals',
] as const;

/** It is done once the player has done these `deeds` since it began, and `when` holds. */
const step = z.strictObject({
  text: line,
  deeds: deeds.optional(),
  when: condition.optional(),
  /** The button that leads to it from the kitchen. Whoever it has the player `talk` to speaks `dialog`, if there is one. */
  lead: z.strictObject({ text: name, effects, dialog: id.optional() }).optional(),
  effects: effects.optional(),
});
export type Step = z.infer<typeof step>;

export const quest = z.strictObject({
  name,
  /** It begins by itself as soon as this holds. Without it, it waits for the `quest` effect. */
  begins: condition.optional(),
  /** Said while it has yet to begin, once the chapter before it is done. */
  waiting: line.optional(),
  /** A chapter of the story. The kitchen's main button follows the lowest that is under way. */
  chapter: positive.optional(),
  /** Added to the kitchen's menu when it begins. */
  opens: z.array(z.enum(DESTINATIONS)).default([]),
  steps: some(step),
});
export type Quest = z.infer<typeof quest>;

/** Each player is given a few, afresh each day of the calendar. */
export const contract = z.strictObject({ text: line, deeds, when: condition.optional(), effects });
export type Contract = z.infer<typeof contract>;

export const achievement = z.strictObject({
  name,
  text: line,
  when: condition,
  /** It is not listed until it is earned. */
  secret: z.boolean().default(false),
  effects: effects.optional(),
});

/** Reached when this percentage of the debt is paid. Its modifiers then hold for good. */
export const milestone = z.strictObject({
  name,
  text: line,
  at: z.int().min(1).max(10_000),
  modifiers: modifiers.default({}),
  effects: effects.optional(),
});
export type Milestone = z.infer<typeof milestone>;

export const goalsNumbers = {
  goals: z.strictObject({
    contracts: positive.max(10),
    debt: z.int().min(1).max(10_000_000),
    share: percent,
    company: percent,
  }),
};
