// What the grounds yield, and what can be made of it.
import { z } from 'zod';
import { id, line, name, positive } from './basics.ts';
import { condition } from './language.ts';

/** Somewhere to fish or forage. A place on a map leads to it by the `gather` effect. */
export const patch = z.strictObject({ name, text: line, kind: z.enum(['fishing', 'foraging']), loot: id });
export type Patch = z.infer<typeof patch>;

export const recipe = z.strictObject({ makes: id, needs: z.record(id, positive), when: condition.optional() });
export type Recipe = z.infer<typeof recipe>;

export const groundsNumbers = {};
