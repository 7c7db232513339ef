// The checks that a schema cannot make. Only `checkReferences` reports an unknown id; the rest pass over it.
import type { Fault } from '../problem.ts';
import { checkArt } from './art.ts';
import { checkFlow, warnOfUnreachable } from './dialog-flow.ts';
import type { Draft } from './draft.ts';
import { checkExits, checkHandovers } from './exits.ts';
import { checkScopes, warnOfUnsetFlags } from './flags.ts';
import { checkDeeds, checkRewards } from './goals.ts';
import { groundsChecks } from './grounds.ts';
import { checkImpersonal, checkSpeakerless } from './impersonal.ts';
import { checkMaps } from './maps.ts';
import { checkModifiers } from './modifiers.ts';
import { checkNesting } from './nesting.ts';
import { checkNumbers } from './numbers.ts';
import { checkGazette, warnOfBraces } from './placeholders.ts';
import { checkPlaces } from './places.ts';
import { checkNeeded, checkReferences } from './references.ts';
import { checkResponses, warnOfGatedMenus } from './responses.ts';
import { shopsChecks } from './shops.ts';
import { checkPeople, warnOfUnspoken } from './speakers.ts';
import { checkTargets } from './targets.ts';

const CHECKS = [
  checkNeeded,
  checkReferences,
  checkArt,
  checkPlaces,
  checkNesting,
  checkNumbers,
  checkFlow,
  checkExits,
  checkHandovers,
  checkResponses,
  checkPeople,
  checkScopes,
  checkImpersonal,
  checkSpeakerless,
  checkGazette,
  checkModifiers,
  checkMaps,
  checkTargets,
  checkDeeds,
  checkRewards,
  ...shopsChecks,
  ...groundsChecks,
];
const WARNINGS = [warnOfUnspoken, warnOfUnreachable, warnOfGatedMenus, warnOfUnsetFlags, warnOfBraces];

export function crossCheck(draft: Draft): Fault[] {
  return CHECKS.flatMap((check) => [...check(draft)]);
}

/** For content with no faults: one fault can make much else look unreachable or unset. */
export function warningsOf(draft: Draft): Fault[] {
  return WARNINGS.flatMap((check) => [...check(draft)]);
}
