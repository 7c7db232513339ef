// Runs the content's conditions and effects, by handing each key to the system that answers for it.
import type { Condition, Effects } from '../../content/schema/language.ts';
import type { Lack, Speaker, Turn, World } from './context.ts';

/** The tables are typed key by key, and `check` has made sure that only impersonal keys come without a player. */
type Loose<Result> = (at: World, value: unknown, speaker?: Speaker, all?: Effects) => Result;

export function holds(at: World, condition: Condition | undefined, speaker?: Speaker): boolean {
  return Object.entries(condition ?? {}).every(([key, value]) =>
    (at.rules.conditions[key as keyof Condition] as Loose<boolean>)(at, value, speaker),
  );
}

/** In the order in which they apply. */
function keysOf(at: World, effects: Effects): (keyof Effects)[] {
  const keys = (Object.keys(effects) as (keyof Effects)[]).filter((key) => effects[key] !== undefined);
  return keys.length < 2
    ? keys
    : (Object.keys(at.rules.effects) as (keyof Effects)[]).filter((key) => keys.includes(key));
}

/** The first thing that the player lacks for these effects. */
export function lackFor(turn: Turn, effects: Effects | undefined, speaker?: Speaker): Lack | undefined {
  for (const key of effects ? keysOf(turn, effects) : []) {
    const lack = turn.rules.effects[key].lack as Loose<Lack | undefined> | undefined;
    const lacking = lack?.(turn, effects?.[key], speaker, effects);
    if (lacking) return lacking;
  }
  return undefined;
}

export function apply(at: World, effects: Effects | undefined, speaker?: Speaker): void {
  for (const key of effects ? keysOf(at, effects) : []) {
    (at.rules.effects[key].apply as Loose<void>)(at, effects?.[key], speaker);
  }
}

/**
 * For effects that the player did not choose: a node's, a goal's or a foe's.
 * They are passed over if they cannot be paid for, but a gift is not lost to a full sack.
 */
export function bestow(turn: Turn, effects: Effects | undefined, speaker?: Speaker): void {
  if (!lackFor(turn, { ...effects, give: undefined }, speaker)) apply(turn, effects, speaker);
}
