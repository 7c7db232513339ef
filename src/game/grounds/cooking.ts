// The kitchen's hearth: the cookbook, the pot and the larder.
import { sackOf } from '../core/containers.ts';
import { type Activity, type Turn, tell } from '../core/context.ts';
import { describe, type ItemView } from '../core/items.ts';
import { transfer } from '../core/ledger.ts';
import type { Offer, Offerer } from '../core/offers.ts';
import { back } from '../core/stack.ts';
import { roomInSack } from '../loot/handling.ts';
import { type Portion, portions } from '../loot/stacks.ts';
import { knownRecipes, type RecipeView, viewRecipe } from './cookbook.ts';
import { inLarder, provisionsOf } from './larder.ts';
import { offerPot, type PotView } from './pot.ts';
import { type Exert, exerting, rambleOf } from './ramble.ts';

export interface CookingView {
  kind: 'cooking';
  /** The nearest to being made come first. There are none while the pot is on. */
  recipes: (RecipeView & { choose: Offer })[];
  chosen?: RecipeView;
  /** It is there when the chosen recipe is cooking, or could be. */
  pot?: PotView;
  /** `take` puts one in the sack, or as many as there is room for. */
  larder: { item: ItemView; count: number; take: Portion[] }[];
  holds: number;
  back: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    cooking: { state: { recipe?: string }; view: CookingView };
  }
  interface Events {
    unshelved: { name: string; count: number };
  }
}

function offerLarder(turn: Turn, offer: Offerer): CookingView['larder'] {
  const room = roomInSack(turn);
  return [...Map.groupBy(inLarder(turn), ({ item }) => item)].map(([id, things]) => {
    const item = describe(turn, { item: id });
    const take = (count: number): void => {
      for (const thing of things.slice(-count)) transfer(turn, thing, sackOf(turn), 'packing');
      tell(turn, { type: 'unshelved', name: item.name, count });
    };
    const counts = [Math.min(room, 1), Math.min(room, things.length)];
    return { item, count: things.length, take: portions(offer, `take-${id}`, counts, take) };
  });
}

export const cooking: Activity<'cooking'> = {
  present(turn, state, offer) {
    const [ramble, provisions, known] = [rambleOf(turn), provisionsOf(turn), knownRecipes(turn)];
    const onTheFire = known.find(([id]) => id === ramble.pursuits.pot?.recipe);
    const entry = onTheFire ?? known.find(([id]) => id === state.recipe);
    const chosen = entry && viewRecipe(turn, entry[1], provisions);
    const recipes = (onTheFire ? [] : known).map(([id, recipe]) => ({
      ...viewRecipe(turn, recipe, provisions),
      choose: offer(`recipe-${id}`, () => Object.assign(state, { recipe: id })),
    }));
    const exert = exerting(turn, ramble, offer);
    // The book is closed as the pot goes on, so that a second helping is never begun by a slip.
    const stir: Exert = (terms, work) =>
      exert(terms, (failed) => {
        state.recipe = undefined;
        work(failed);
      });
    const ready = entry && (onTheFire || chosen?.short === 0);
    return {
      kind: 'cooking',
      recipes: recipes.sort((a, b) => a.short - b.short),
      chosen,
      pot: ready ? offerPot(turn, ramble.pursuits, entry, stir) : undefined,
      larder: offerLarder(turn, offer),
      holds: turn.content.balance.grounds.larder,
      back: offer('back', () => back(turn)),
    };
  },
};
