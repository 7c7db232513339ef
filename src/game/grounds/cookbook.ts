// The recipes that a player knows, and how near they are to each.
import type { Recipe } from '../../content/schema/grounds.ts';
import type { Item } from '../../content/schema/things.ts';
import type { Thing } from '../core/containers.ts';
import type { Turn } from '../core/context.ts';
import { describe, type ItemView, itemOf } from '../core/items.ts';
import { holds } from '../core/language.ts';

export interface RecipeView extends Pick<Item, 'dish' | 'heals'>, Pick<Recipe, 'note'> {
  item: ItemView;
  needs: { item: ItemView; count: number; owned: number; foundAt?: string }[];
  /** How many ingredients are wanting. */
  short: number;
}

export function knownRecipes(turn: Turn): [string, Recipe][] {
  return [...turn.content.recipes].filter(([, { when }]) => holds(turn, when));
}

function patchWith({ content }: Turn, item: string): string | undefined {
  return content.patches
    .values()
    .find((patch) => patch.kind !== 'hunting' && !patch.secret && content.loot.get(patch.loot)?.[item])?.name;
}

export function viewRecipe(turn: Turn, recipe: Recipe, provisions: Map<string, Thing[]>): RecipeView {
  const made = { item: recipe.makes };
  const { dish, heals } = itemOf(turn, made);
  const needs = Object.entries(recipe.needs).map(([item, count]) => {
    const owned = provisions.get(item)?.length ?? 0;
    return { item: describe(turn, { item }), count, owned, foundAt: patchWith(turn, item) };
  });
  const short = needs.reduce((sum, { count, owned }) => sum + Math.max(count - owned, 0), 0);
  return { item: describe(turn, made), dish, heals, note: recipe.note, needs, short };
}
