// The pot: a few logs to bring a dish to just the right heat, which makes more of it, without going over.
import type { Range } from '../../content/schema/basics.ts';
import type { Recipe } from '../../content/schema/grounds.ts';
import type { Pot, Pursuits } from '../../store/schema/grounds.ts';
import { type Turn, tell } from '../core/context.ts';
import { itemOf } from '../core/items.ts';
import { destroy } from '../core/ledger.ts';
import type { Offer } from '../core/offers.ts';
import { did } from '../goals/deeds.ts';
import { provisionsOf, type Stowed, stow } from './larder.ts';
import type { Exert } from './ramble.ts';

type Fire = Offer & { adds: Range };

export interface PotView {
  heat: number;
  /** Within this it makes `portions`, and above it, it burns. */
  right: Range;
  portions: number;
  logs: number;
  simmer?: Fire;
  roar?: Fire;
  /** Settles for one portion. */
  dishUp?: Offer;
}

declare module '../core/context.ts' {
  interface Events {
    cooked: { made: Stowed[]; right: boolean };
    burnt: { name: string };
  }
}

function useUp(turn: Turn, { needs }: Recipe): void {
  const provisions = provisionsOf(turn);
  for (const [item, count] of Object.entries(needs))
    for (const thing of provisions.get(item)?.slice(0, count) ?? []) destroy(turn, thing, 'cooking');
}

/** The ingredients go in with the first log, so until then the player can think again. */
export function offerPot(turn: Turn, pursuits: Pursuits, [id, recipe]: [string, Recipe], exert: Exert): PotView {
  const numbers = turn.content.balance.cooking;
  const pot: Pot = pursuits.pot?.recipe === id ? pursuits.pot : { recipe: id, heat: 0, logs: numbers.logs };
  const right: Range = [Math.max(recipe.heat - numbers.leeway, 1), recipe.heat];
  const dishUp = (): void => {
    const isRight = pot.heat >= right[0];
    const made = Array.from({ length: isRight ? numbers.portions : 1 }, () => stow(turn, recipe.makes, 'cooking'));
    tell(turn, { type: 'cooked', made, right: isRight });
    did(turn, 'cook', recipe.makes);
    pursuits.pot = undefined;
  };
  const fire = (move: 'simmer' | 'roar'): Fire | undefined => {
    const [least, most] = numbers[move];
    const bearable = Math.min(most, recipe.heat - pot.heat);
    if (bearable < least) return undefined;
    const fails = Math.round((100 * (most - bearable)) / (most - least + 1));
    const offered = exert({ id: move, fails }, (burnt) => {
      if (pursuits.pot !== pot) useUp(turn, recipe);
      pursuits.pot = burnt ? undefined : pot;
      if (burnt) return tell(turn, { type: 'burnt', name: itemOf(turn, { item: recipe.makes }).name });
      pot.heat += turn.chance.within([least, bearable]);
      pot.logs -= 1;
      if (pot.heat >= right[0] || pot.logs === 0) dishUp();
    });
    return offered && { ...offered, adds: [least, most] };
  };
  return {
    heat: pot.heat,
    right,
    portions: numbers.portions,
    logs: pot.logs,
    simmer: fire('simmer'),
    roar: fire('roar'),
    dishUp: pot.heat > 0 ? exert({ id: 'dish-up' }, dishUp) : undefined,
  };
}
