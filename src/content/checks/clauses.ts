// The one walk over conditions and effects, wherever they are written.
import type { Path } from '../problem.ts';
import type { Condition, Effects } from '../schema/language.ts';
import type { Salvaged } from '../shapes.ts';
import type { Clause, Draft } from './draft.ts';
import { type Found, find } from './find.ts';

/** A section that has conditions or effects is listed here, and every check of them then covers it. */
export const SITES = {
  conditions: [
    'dialogs.*.nodes.*.options.*.when',
    'dialogs.*.nodes.*.cases.*.when',
    'people.*.when',
    'people.*.says.*.when',
    'archetypes.*.says.*.when',
    'objects.*.when',
    'events.*.when',
    'maps.*.places.*.when',
    'maps.*.places.*.uses.*.when',
    'targets.*.when',
    'hands.*.when',
    'archetypes.*.when',
    'shops.*.when',
    'shops.*.wares.*.when',
    'recipes.*.when',
    'quests.*.begins',
    'quests.*.steps.*.when',
    'contracts.*.when',
    'achievements.*.when',
  ],
  effects: [
    'dialogs.*.nodes.*.effects',
    'dialogs.*.nodes.*.options.*.effects',
    'events.*.effects',
    'events.*.afterwards',
    'maps.*.places.*.uses.*.effects',
    'foes.*.effects',
    'items.*.use.effects',
    'quests.*.steps.*.lead.effects',
    'quests.*.steps.*.effects',
    'contracts.*.effects',
    'achievements.*.effects',
    'milestones.*.effects',
  ],
};

export function* clausesOf(content: Draft['content']): Generator<Clause> {
  for (const kind of ['conditions', 'effects'] as const) {
    for (const [table, at] of find<Salvaged<Condition | Effects>>(content, ...SITES[kind])) {
      yield* clausesIn(kind, table, at);
    }
  }
}

/** The ids, flags or texts that are given to any of these keys. */
export function valuesOf({ clauses }: Draft, ...keys: Clause['key'][]): Found<string>[] {
  return clauses.filter(({ key }) => keys.includes(key)).map(({ value, path }) => [value as string, path]);
}

function* clausesIn(kind: Clause['kind'], table: object, at: Path): Generator<Clause> {
  for (const [key, given] of Object.entries(table) as [Clause['key'], unknown][]) {
    for (const [index, value] of [given].flat().entries()) {
      if (value === undefined) continue;
      const path = Array.isArray(given) ? [...at, key, index] : [...at, key];
      if (key === 'not' || key === 'any') yield* clausesIn(kind, value as object, path);
      else yield { kind, key, value, path };
    }
  }
}
