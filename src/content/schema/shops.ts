// Where coins go, and the numbers for selling and keeping.
import { z } from 'zod';
import { cost, count, id, line, name, percent, positive, some } from './basics.ts';
import { condition } from './language.ts';

/** Plain data, with no script. It is on offer from `/shop` while `when` holds. */
export const shop = z.strictObject({
  name,
  /** A few words for the menu that leads to it. */
  sells: line.optional(),
  /** It sells candles too, at the price in `balance.shops`. */
  candles: z.boolean().default(false),
  /** One of the content's people. */
  keeper: id,
  greetings: some(line),
  when: condition.optional(),
  /** `stock` is how many each player can buy from one dawn to the next. */
  wares: some(
    z.strictObject({ item: id, price: z.int().min(1).max(1_000_000), stock: positive, when: condition.optional() }),
  ),
});
export type Shop = z.infer<typeof shop>;

export const PLOYS = ['flatter', 'leave'] as const;

const ploy = z.strictObject({ gain: percent, loss: percent, fails: percent });

export const lootNumbers = {
  fence: z.strictObject({ precious: positive, hotPercent: percent, hotDawns: count }),
  haggling: z.strictObject({ daily: count, least: positive, softSpot: percent, flatter: ploy, leave: ploy }),
  shops: z.strictObject({ candle: positive, dearer: count }),
  bank: z.strictObject({ holds: z.int().min(1).max(10_000) }),
  picks: z.strictObject({ held: count, cost: cost.extend({ beats: positive }) }),
};
