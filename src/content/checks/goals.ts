// Deeds are ones that the game tallies, and a reward leads nowhere: it comes while the player is doing something else.
import { didYouMean, type Fault, quote } from '../problem.ts';
import { DEEDS } from '../schema/goals.ts';
import type { Effects } from '../schema/language.ts';
import { exitsOf } from './dialog-graph.ts';
import type { Draft } from './draft.ts';
import { find, findKeys } from './find.ts';

const REWARDS = ['quests.*.steps.*.effects', 'contracts.*.effects', 'achievements.*.effects', 'foes.*.effects'];

export function* checkDeeds({ content, ids, clauses }: Draft): Generator<Fault> {
  const asked = clauses
    .filter(({ key }) => key === 'did')
    .flatMap(({ value, path }) => Object.keys(value as object).map((deed) => [deed, [...path, deed]] as const));
  for (const [written, at] of [...findKeys(content, 'quests.*.steps.*.deeds', 'contracts.*.deeds'), ...asked]) {
    const [[deed = '', ...rest], path] = [written.split(':'), [...at]];
    if (!Object.hasOwn(DEEDS, deed)) {
      yield { path, message: `there is no deed ${quote(deed)}${didYouMean(deed, Object.keys(DEEDS))}` };
      continue;
    }
    const [section, detail] = [DEEDS[deed as keyof typeof DEEDS], rest.join(':')];
    const known = ids.get(section ?? '') ?? new Set();
    if (rest.length === 0 || known.has(detail) || (deed === 'talk' && ids.get('objects')?.has(detail))) continue;
    const message = section
      ? `there is no ${quote(detail)} in ${section}${didYouMean(detail, known)}`
      : `nothing can follow ${quote(deed)}`;
    yield { path, message };
  }
}

export function* checkRewards({ content }: Draft): Generator<Fault> {
  for (const [effects, path] of find<Effects>(content, ...REWARDS)) {
    for (const key of exitsOf(effects))
      yield { path: [...path, key], message: `a reward cannot lead anywhere, so it cannot have ${quote(key)}` };
  }
}
