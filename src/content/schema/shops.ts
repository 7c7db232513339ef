// Where coins go, and the numbers for selling and keeping.
import { z } from 'zod';
import { id, line, name, positive, some } from './basics.ts';
import { condition } from './language.ts';

/** Plain data, with no script. It is on offer from `/shop` while `when` holds. */
export const shop = z.strictObject({
  name,
  /** One of the content's people. */
  keeper: id,
  greetings: some(line),
  when: condition.optional(),
  /** `stock` is how many each player can buy from one dawn to the next. */
  wares: some(
    z.strictObject({ item: id, price: positive.max(1_000_000), stock: positive, when: condition.optional() }),
  ),
});
export type Shop = z.infer<typeof shop>;

export const lootNumbers = {};
