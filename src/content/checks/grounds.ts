// A patch can be played on a day's puff, and a recipe makes something, out of something, that a pot can hold.
import { type Fault, quote, suggester } from '../problem.ts';
import type { Draft } from './draft.ts';
import { find, findKeys } from './find.ts';

function* checkHaunts({ content, ids }: Draft): Generator<Fault> {
  const foes = ids.get('foes') ?? new Set<string>();
  const suggest = suggester(foes);
  for (const [foe, path] of find<string>(content, 'patches.*.foes.*.foe')) {
    if (!foes.has(foe)) yield { path, message: `there is no ${quote(foe)} in foes${suggest(foe)}` };
  }
  const most = content.balance?.grounds.puff ?? Infinity;
  for (const [puff, path] of find<number>(content, 'patches.*.foes.*.puff')) {
    if (puff > most) yield { path, message: `a player has only ${most} puff a day (found ${puff})` };
  }
}

function* checkYields({ content }: Draft): Generator<Fault> {
  const gathered = find<string>(content, 'patches.*.loot').flatMap(([table, path]) =>
    Object.keys(content.loot.get(table) ?? {}).map((item) => [item, path] as const),
  );
  const cooked = [...find<string>(content, 'recipes.*.makes'), ...findKeys(content, 'recipes.*.needs')];
  for (const [id, path] of [...gathered, ...cooked]) {
    const item = content.items.get(id);
    if (item?.container || item?.bundle)
      yield { path, message: `${quote(id)} holds other things, so it cannot be gathered or cooked` };
  }
}

function* checkRecipes({ content }: Draft): Generator<Fault> {
  for (const [id, { makes, needs }] of content.recipes) {
    const path = ['recipes', id, 'needs'];
    if (Object.keys(needs).length === 0) yield { path, message: 'a recipe needs at least one ingredient' };
    if (Object.hasOwn(needs, makes)) yield { path, message: `a recipe cannot need the ${quote(makes)} that it makes` };
  }
}

export const groundsChecks: ((draft: Draft) => Iterable<Fault>)[] = [checkHaunts, checkYields, checkRecipes];
