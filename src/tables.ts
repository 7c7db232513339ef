// Each system brings its own part of each table. These put the parts together, so that the compiler sees a whole one.

type Part<System, Key extends string> = System extends Record<Key, infer T> ? T : never;
type Whole<Parts> = (Parts extends unknown ? (part: Parts) => void : never) extends (whole: infer T) => void
  ? T
  : never;

function partsOf(systems: readonly object[], key: string): unknown[] {
  return systems.flatMap((system) => (key in system ? [Reflect.get(system, key)] : []));
}

export function merged<System extends object, Key extends string>(
  systems: readonly System[],
  key: Key,
): Whole<Part<System, Key>> {
  return Object.assign({}, ...partsOf(systems, key));
}

/** In the order of the systems. */
export function chained<System extends object, Key extends keyof System & string>(
  systems: readonly System[],
  key: Key,
): NonNullable<System[Key]> {
  return partsOf(systems, key).flat() as NonNullable<System[Key]>;
}
