// The checks that no entry can pass alone. Only the first reports an unknown id; the rest pass over it.
import type { Fault } from '../problem.ts';
import { checkArt } from './art.ts';
import type { Draft } from './draft.ts';
import { checkNesting } from './nesting.ts';
import { checkNumbers } from './numbers.ts';
import { checkPlaces } from './places.ts';
import { checkReferences } from './references.ts';

const CHECKS = [checkReferences, checkArt, checkPlaces, checkNesting, checkNumbers];

export function crossCheck(draft: Draft): Fault[] {
  return CHECKS.flatMap((check) => [...check(draft)]);
}
