// Follows a schema and an author's data side by side, when the data does not fit.
import { z } from 'zod';
import type { Path } from './problem.ts';

/** Marks a table that has a fault in it, and so may lack something that its author meant. */
export const FAULTY = Symbol('faulty');

/** A value without its faulty parts. */
export type Salvaged<T> = T extends (infer Each)[]
  ? Salvaged<Each>[]
  : T extends object
    ? { [K in keyof T]?: Salvaged<T[K]> } & { [FAULTY]?: true }
    : T | undefined;

/** Keeps every part that fits, so that one misspelt key does not hide the other problems of a long entry. */
export function salvage(schema: z.core.$ZodType, value: unknown): unknown {
  if (value === undefined) return undefined;
  const { success, data } = z.safeParse(schema, value);
  if (success) return data;
  const bare = unwrap(schema, value);
  if (bare instanceof z.ZodArray) return [value].flat().map((each) => salvage(bare.element, each));
  if (!(bare instanceof z.ZodObject || bare instanceof z.ZodDiscriminatedUnion)) return undefined;
  const parts = Object.entries(shapeOf(bare)).map(([key, part]) => [key, salvage(part, child(value, key))]);
  return { ...Object.fromEntries(parts), [FAULTY]: true };
}

/** The keys that the table at `path` in `value` may have. */
export function keysAt(schema: z.core.$ZodType, value: unknown, [step, ...rest]: Path): string[] {
  const bare = unwrap(schema, value);
  return step === undefined ? Object.keys(shapeOf(bare)) : keysAt(partOf(bare, step), child(value, step), rest);
}

/** The schema of what is at `path`. */
export function schemaAt(schema: z.core.$ZodType, path: Path): z.core.$ZodType {
  return path.reduce((outer, step) => unwrap(partOf(outer, step), undefined), schema);
}

export function child(value: unknown, step: Path[number]): unknown {
  return typeof value === 'object' ? (value as Record<Path[number], unknown>)[step] : undefined;
}

function partOf(schema: z.core.$ZodType, step: Path[number]): z.core.$ZodType {
  if (schema instanceof z.ZodArray) return schema.element;
  if (schema instanceof z.ZodRecord) return schema.valueType;
  if (schema instanceof z.ZodTuple) return schema.def.items[step as number] ?? (schema.def.rest as z.ZodType);
  return shapeOf(schema)[step] as z.ZodType;
}

/** A union has the keys of all its members. */
function shapeOf(schema: z.core.$ZodType): z.ZodRawShape {
  if (schema instanceof z.ZodUnion) return Object.assign({}, ...schema.options.map(shapeOf));
  return schema instanceof z.ZodObject ? schema.shape : {};
}

/** The schema that does the work. Of a union, it is the member that `value` says it is, if any. */
function unwrap(schema: z.core.$ZodType, value: unknown): z.core.$ZodType {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodLazy) {
    return unwrap(schema.unwrap(), value);
  }
  if (schema instanceof z.ZodPipe) return unwrap(schema.in instanceof z.ZodTransform ? schema.out : schema.in, value);
  if (!(schema instanceof z.ZodDiscriminatedUnion)) return schema;
  const key = schema.def.discriminator;
  return schema.options.find((member) => z.safeParse(partOf(member, key), child(value, key)).success) ?? schema;
}
