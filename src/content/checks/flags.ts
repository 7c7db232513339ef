// A flag's scope means one thing, and a flag that is read can be set.
import { type Fault, type Path, quote, suggester } from '../problem.ts';
import { AUTOMATIC_FLAGS } from '../schema/language.ts';
import { valuesOf } from './clauses.ts';
import type { Draft } from './draft.ts';
import { speakersOf } from './speakers.ts';

/** Any other scope is the id of a person or an object. */
export const SCOPES = new Set(['npc', 'area', 'world', 'player']);

export function partsOf(flag: string): { scope: string; name: string } {
  const [name = '', scope = 'player'] = flag.split(':').toReversed();
  return { scope, name };
}

export function* checkScopes(draft: Draft): Generator<Fault> {
  const scopes = new Set(SCOPES);
  for (const section of ['people', 'objects']) {
    for (const id of draft.ids.get(section) ?? []) {
      const owner = SCOPES.has(id) ? 'a scope of flags' : "a person's id";
      if (scopes.has(id)) yield { path: [section, id], message: `${quote(id)} is already ${owner}; choose another id` };
      scopes.add(id);
    }
  }
  const suggest = suggester(scopes);
  for (const [flag, path] of valuesOf(draft, 'flag', 'set', 'clear')) {
    const { scope } = partsOf(flag);
    if (scopes.has(scope)) continue;
    const message = `a scope is ${[...SCOPES].join(', ')}, or the id of a person or an object (found ${quote(flag)})`;
    yield { path, message: message + suggest(scope) };
  }
}

export function* warnOfUnsetFlags(draft: Draft): Generator<Fault> {
  const speakers = speakersOf(draft.content);
  /** The scopes that a flag can be in. `npc:` has one for each speaker of the entry that it is written in. */
  function ownersOf(scope: string, [section, id]: Path): Set<string> {
    const name = scope === 'npc' ? `${section}.${id}` : scope;
    return speakers.getOrInsertComputed(name, () => new Set([name]));
  }

  const setters = new Map<string, Set<Set<string>>>();
  for (const [flag, path] of valuesOf(draft, 'set')) {
    const { scope, name } = partsOf(flag);
    setters.getOrInsert(name, new Set()).add(ownersOf(scope, path));
  }

  const suggest = suggester([...setters.keys(), ...Object.values(AUTOMATIC_FLAGS).flat()]);
  for (const [flag, path] of valuesOf(draft, 'flag')) {
    const { scope, name } = partsOf(flag);
    const owners = ownersOf(scope, path);
    const sets = setters.get(name);
    if (isAutomatic(scope, name) || sets?.has(owners)) continue;
    if (sets?.values().some((others) => !others.isDisjointFrom(owners))) continue;
    const elsewhere = sets || isAutomatic('npc', name) || isAutomatic('player', name);
    const hint = elsewhere ? `, though ${quote(name)} is set in another scope` : suggest(name);
    yield { path, message: `nothing sets the flag ${quote(flag)}${hint}` };
  }
}

function isAutomatic(scope: string, name: string): boolean {
  if (scope === 'area' || scope === 'world') return false;
  return AUTOMATIC_FLAGS[scope === 'player' ? 'player' : 'npc'].some((each) => each === name);
}
