import { z } from 'zod';

export const PHASES = ['day', 'evening', 'night'] as const;
/** Where people and objects are found. Each is an area, as flags go. */
export const PLACES = ['common-room', 'kitchen', 'yard', 'cellar'] as const;

export const id = z
  .string()
  .max(40)
  .regex(
    /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/,
    'an id is lower-case letters and digits joined by hyphens, such as "silver-spoon"',
  );
const oneLine = z.string().trim().min(1).regex(/^.*$/, 'this must be on one line');
export const name = oneLine.max(40);
export const line = oneLine.max(300);
export const passage = z.string().trim().min(1).max(1500);
export const colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'a colour is written like "#c08a3e"');
export const count = z.int().min(0).max(1000);
export const positive = z.int().min(1).max(1000);
export const shift = z.int().min(-100).max(100);
export const percent = z.int().min(0).max(100);

/** `[least, most]`, both included. */
export function rangeOf(end: z.ZodInt): z.ZodTuple<[z.ZodInt, z.ZodInt], null> {
  return z
    .tuple([end, end])
    .refine(([least, most]) => least <= most, 'a range is [least, most], with the smaller number first');
}
export const range = rangeOf(count);
export type Range = z.infer<typeof range>;

/** What one move takes from the guest's sleep and adds to the noise. */
export const cost = z.strictObject({ sleep: range, noise: range });
export type Cost = z.infer<typeof cost>;

export function some<T extends z.ZodType>(each: T): z.ZodArray<T> {
  return z.array(each).min(1).max(200);
}

/** A list, for which a single value may stand. */
export function oneOrMore<T extends z.ZodType>(each: T): z.ZodType<z.infer<T>[]> {
  return z.preprocess((value) => (value === undefined || Array.isArray(value) ? value : [value]), some(each));
}

/** Without quotes, TOML reads `noise.dog = 10` as a table in a table. */
const amount = z
  .int({ error: ({ input }) => (typeof input === 'object' ? 'a path goes in quotes: "noise.dog" = 10' : undefined) })
  .min(-1000)
  .max(1000);

/** Added to the balance numbers at these paths: `"noise.dog" = 10`. */
export const modifiers = z.record(z.string().max(60), amount);

/** How many times each: `{ prize = 1, "steal:silver-spoon" = 3 }`. */
export const deeds = z.record(z.string().max(60), z.int().min(1).max(1_000_000));
