// What is settled for the whole inn cannot ask about a player, or do anything to one.
import { type Fault, type Path, quote } from '../problem.ts';
import { IMPERSONAL } from '../schema/language.ts';
import { valuesOf } from './clauses.ts';
import type { Draft } from './draft.ts';
import { partsOf } from './flags.ts';

export function* checkImpersonal(draft: Draft): Generator<Fault> {
  function whyNoPlayer([section, id, key]: Path): string | undefined {
    if (section === 'events') return 'an event has no player in mind';
    const arrival = section === 'people' && key === 'when' && draft.content.people.get(id as string)?.guest;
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
