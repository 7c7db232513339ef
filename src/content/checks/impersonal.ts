// What is settled for the whole inn cannot ask about a player, or do anything to one. Only speech has a speaker.
import { type Fault, type Path, quote } from '../problem.ts';
import { IMPERSONAL } from '../schema/language.ts';
import { valuesOf } from './clauses.ts';
import type { Draft } from './draft.ts';
import { partsOf } from './flags.ts';

/** The sections whose conditions and effects have a player, but nobody spoken to. */
const UNSPOKEN = new Set<Path[number] | undefined>([
  'maps',
  'targets',
  'hands',
  'items',
  'shops',
  'recipes',
  'quests',
  'contracts',
  'achievements',
]);

export function* checkSpeakerless({ clauses }: Draft): Generator<Fault> {
  for (const { key, value, path } of clauses.filter((clause) => UNSPOKEN.has(clause.path[0]))) {
    const theirs = ['flag', 'set', 'clear'].includes(key) && partsOf(value as string).scope === 'npc';
    if (theirs || ['trust', 'sleep', 'repay'].includes(key)) {
      yield { path, message: `nobody is being spoken to here, so ${quote(theirs ? value : key)} can mean nobody's` };
    }
  }
}

export function* checkImpersonal(draft: Draft): Generator<Fault> {
  function whyNoPlayer([section, id, key]: Path): string | undefined {
    if (section === 'events') return 'an event has no player in mind';
    if (section === 'milestones') return 'a milestone has no player in mind';
    const arrival =
      key === 'when' &&
      (section === 'archetypes' || (section === 'people' && draft.content.people.get(id as string)?.guest));
    return arrival ? 'a guest arrives with no player in mind' : undefined;
  }

  for (const { kind, key, path } of draft.clauses) {
    const why = whyNoPlayer(path);
    if (why && !IMPERSONAL[kind].some((each) => each === key)) {
      yield { path, message: `${why}, so it can use only ${IMPERSONAL[kind].join(', ')} (found ${quote(key)})` };
    }
  }
  for (const [flag, path] of valuesOf(draft, 'flag', 'set', 'clear')) {
    const why = whyNoPlayer(path);
    if (why && partsOf(flag).scope !== 'world') {
      yield { path, message: `${why}, so its flags must begin with "world:" (found ${quote(flag)})` };
    }
  }
}
