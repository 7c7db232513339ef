// What the grounds yield, and what can be made of it. content/balance/grounds.toml says what each number means.
import { z } from 'zod';
import { count, id, line, name, percent, positive, rangeOf, some } from './basics.ts';
import { condition } from './language.ts';
import { SIZES, WEIGHTS } from './things.ts';

const SCENERIES = ['country', 'cellar', 'graves'] as const;
export type Scenery = (typeof SCENERIES)[number];

const setting = { name, text: line, scenery: z.enum(SCENERIES).default('country') };
/** No recipe says that a thing can be found at a `secret` patch. */
const yielding = { ...setting, loot: id, secret: z.boolean().default(false) };

/** Somewhere to fish, forage or pick a fight. A place on a map leads to it by the `gather` effect. */
export const patch = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('fishing'), ...yielding }),
  /** `mishap` is told when a pick goes wrong. */
  z.strictObject({ kind: z.literal('foraging'), ...yielding, mishap: line }),
  z.strictObject({
    kind: z.literal('hunting'),
    ...setting,
    foes: some(z.strictObject({ foe: id, puff: positive })).max(3),
  }),
]);
export type Patch = z.infer<typeof patch>;
export type PatchOf<K extends Patch['kind']> = Extract<Patch, { kind: K }>;

export const recipe = z.strictObject({
  makes: id,
  needs: z.record(id, positive),
  /** The most that it can take without burning. */
  heat: positive.max(30).default(10),
  /** What it is good for, where that is more than serving or eating. */
  note: name.optional(),
  when: condition.optional(),
});
export type Recipe = z.infer<typeof recipe>;

export const groundsNumbers = {
  grounds: z.strictObject({ puff: positive, larder: positive }),
  fishing: z.strictObject({
    puff: positive,
    basks: percent,
    yards: z.record(z.enum(SIZES), positive.max(12)),
    pulls: positive,
    wind: positive,
    heave: positive,
    runs: percent,
    snaps: z.record(z.enum(WEIGHTS), percent),
    runFactor: positive,
    tiring: percent,
  }),
  foraging: z.strictObject({ puff: positive, perDepth: percent, perPick: percent }),
  cooking: z.strictObject({
    logs: positive.max(5),
    simmer: rangeOf(positive),
    roar: rangeOf(positive),
    leeway: count,
    portions: positive.max(4),
  }),
};
