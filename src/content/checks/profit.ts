// Looks for money from nothing: some round of buying, cooking, unwrapping, using and selling that ends in profit.
import type { Fault, Path } from '../problem.ts';
import { PLOYS } from '../schema/shops.ts';
import type { Draft } from './draft.ts';
import { find } from './find.ts';

/** Far longer than any chain that comes to an end, so a figure that is still moving by then is in a loop. */
const ROUNDS = 60;
const NEGLIGIBLE = 0.001;

type Amounts = [item: string, count: number][];

/** One way to turn things into others. What a bundle `makes` is its average. */
interface Step {
  told: string;
  path: Path;
  needs: Amounts;
  makes: Amounts;
  coins: number;
}

/** What an item costs or fetches, and by what steps. */
interface Figure {
  coins: number;
  steps: string[];
  path: Path;
}

type Figures = Map<string, Figure>;

const total = (amounts: Amounts, each: (item: string) => number): number =>
  amounts.reduce((sum, [item, count]) => sum + count * each(item), 0);

function* stepsIn({ items, recipes, loot, balance }: Draft['content']): Generator<Step> {
  for (const [id, recipe] of recipes) {
    const needs = Object.entries(recipe.needs);
    yield {
      told: `cook ${id}`,
      path: ['recipes', id],
      needs,
      makes: [[recipe.makes, balance?.cooking.portions ?? 1]],
      coins: 0,
    };
  }
  for (const [id, { bundle, use }] of items) {
    if (bundle) {
      const table = Object.entries(loot.get(bundle.loot) ?? {});
      const draws = (bundle.count[0] + bundle.count[1]) / 2 / total(table, () => 1);
      const makes: Amounts = table.map(([item, share]) => [item, share * draws]);
      yield { told: `unwrap ${id}`, path: ['items', id, 'bundle'], needs: [[id, 1]], makes, coins: 0 };
    }
    if (use?.effects) {
      const { take = [], give = [], coins = 0 } = use.effects;
      const [needs = [], makes = []] = [[id, ...take], give].map((ids): Amounts => ids.map((item) => [item, 1]));
      yield { told: `use ${id}`, path: ['items', id, 'use'], needs, makes, coins };
    }
  }
}

/** Goes over the steps until none `improves` on anything. Returns one that still does when the rounds run out. */
function settle(steps: Step[], improves: (step: Step) => boolean): Step | undefined {
  let moving = steps;
  for (let round = 0; round < ROUNDS && moving.length > 0; round++) moving = steps.filter(improves);
  return moving[0];
}

/** The least that each item can be had for. A step's cost is shared among what it makes, by worth. */
function costsIn(content: Draft['content'], steps: Step[]): Figures {
  const costs: Figures = new Map();
  const costOf = (item: string): number => costs.get(item)?.coins ?? Infinity;
  const lower = (item: string, figure: Figure): boolean =>
    figure.coins < costOf(item) - NEGLIGIBLE && Boolean(costs.set(item, figure));
  for (const [{ item, price }, path] of find<{ item: string; price: number }>(content, 'shops.*.wares.*')) {
    lower(item, { coins: price, steps: [`buy ${item} from ${path[1]}`], path: [...path, 'price'] });
  }
  const weightOf = (item: string): number => (content.items.get(item)?.value ?? 0) + NEGLIGIBLE;
  settle(steps, ({ told, needs, makes, coins, path }) => {
    const share = (total(needs, costOf) - coins) / total(makes, weightOf);
    const route = [...new Set([...needs.flatMap(([item]) => costs.get(item)?.steps ?? []), told])];
    return makes.filter(([item]) => lower(item, { coins: share * weightOf(item), steps: route, path })).length > 0;
  });
  return costs;
}

export function* checkProfit({ content }: Draft): Generator<Fault> {
  const { balance, items } = content;
  if (!balance) return;
  const steps = [...stepsIn(content)];
  const costs = costsIn(content, steps);
  const haggle = 1 + Math.max(...PLOYS.map((ploy) => balance.haggling[ploy].gain)) / 100;

  const takings: Figures = new Map();
  for (const [id, { value, story, bundle }] of items) {
    takings.set(id, { coins: story || bundle ? 0 : value * haggle, steps: [`sell ${id}`], path: [] });
  }
  const takingsOf = (item: string): number => takings.get(item)?.coins ?? 0;
  // An item fetches what a step makes of it, less what the step's other needs would cost.
  const endless = settle(steps, ({ told, needs, makes, coins, path }) => {
    const raised = needs.filter((need) => {
      const others = total(
        needs.filter((other) => other !== need),
        (item) => costs.get(item)?.coins ?? Infinity,
      );
      const each = (coins + total(makes, takingsOf) - others) / need[1];
      const route = [...new Set([told, ...makes.flatMap(([item]) => takings.get(item)?.steps ?? [])])];
      return each > takingsOf(need[0]) + NEGLIGIBLE && takings.set(need[0], { coins: each, steps: route, path });
    });
    return raised.length > 0;
  });
  if (endless) {
    const route = takings.get(endless.needs[0]?.[0] ?? '')?.steps ?? [];
    yield { path: endless.path, message: `this makes money from nothing, round and round: ${told(route)}` };
    return;
  }

  // One mistake makes everything downstream of it profitable too, so only the first is named.
  for (const [item, cost] of costs) {
    const best = takings.get(item);
    if (!best || best.coins <= cost.coins + NEGLIGIBLE) continue;
    const sums = `costs ${rounded(cost.coins)} and fetches ${rounded(best.coins)} at the best haggle`;
    yield {
      path: cost.path,
      message: `this makes money from nothing: ${told([...cost.steps, ...best.steps])} ${sums}`,
    };
    return;
  }
}

const rounded = (coins: number): number => Number(coins.toFixed(1));

function told(steps: string[]): string {
  return (steps.length > 8 ? [...steps.slice(0, 8), '…'] : steps).join(' > ');
}
