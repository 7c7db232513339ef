// The checks that no entry can pass alone. Only the first reports an unknown id; the rest pass over it.
import type { Fault } from '../problem.ts';
import { checkArt } from './art.ts';
import { checkFlow, warnOfUnreachable } from './dialog-flow.ts';
import type { Draft } from './draft.ts';
import { checkNesting } from './nesting.ts';
import { checkNumbers } from './numbers.ts';
import { checkPlaces } from './places.ts';
import { checkReferences } from './references.ts';
import { checkResponses, warnOfGatedMenus } from './responses.ts';

const CHECKS = [checkReferences, checkArt, checkPlaces, checkNesting, checkNumbers, checkFlow, checkResponses];
const WARNINGS = [warnOfUnreachable, warnOfGatedMenus];

export function crossCheck(draft: Draft): Fault[] {
  return CHECKS.flatMap((check) => [...check(draft)]);
}

/** For content with no faults: one fault can make much else look unreachable or unset. */
export function warningsOf(draft: Draft): Fault[] {
  return WARNINGS.flatMap((check) => [...check(draft)]);
}
