import type { GameEvent } from '../../game/core/context.ts';
import type { RecipeView } from '../../game/grounds/cookbook.ts';
import type { CookingView } from '../../game/grounds/cooking.ts';
import type { PotView } from '../../game/grounds/pot.ts';
import { narrate } from '../news.ts';
import { type Control, control, type Maybe, type Screen } from '../screen.ts';
import { type Text, t } from '../text.ts';
import { lookOf } from '../theft/frame.ts';
import { capital, coins, counted, listed, riskOf } from '../words.ts';
import { dishTerms, span, times } from './words.ts';

function goodOf({ dish, note, heals }: RecipeView): string {
  return [dish && `Serve: ${dishTerms(dish)}`, note, heals && `Eat: heals ${heals}`].filter(Boolean).join(' · ');
}

function needLine({ item, count, owned, foundAt }: RecipeView['needs'][number]): Text {
  const wanting = owned < count && `: have ${owned}${foundAt ? `, try ${foundAt}` : ''}`;
  return t`-# ${wanting ? '❌' : '✅'} ${capital(times(item.name, count))}${wanting}`;
}

function potLine({ heat, right, portions, logs }: PotView): Text {
  return t`🔥 Heat **${heat}** · ${counted(logs, 'log')} left\n-# Reach ${span(right)} for ${counted(portions, 'portion')}. Less makes one, and more burns it.`;
}

function fireControls({ simmer, roar, dishUp }: PotView): Maybe<Control>[] {
  const fire = (move: PotView['roar'], verb: string): Maybe<Control> =>
    move && control(move, `${verb} +${span(move.adds)} · ${riskOf(move.risk, 'burns')}`, { style: 'primary' });
  return [fire(simmer, 'Simmer'), fire(roar, 'Roar'), control(dishUp, 'Dish up one portion')];
}

export function cookingScreen(view: CookingView, events: GameEvent[]): Screen {
  const { chosen, pot, larder } = view;
  const made = events.find((event) => event.type === 'cooked')?.made.map(({ item }) => item);
  const burnt = events.some(({ type }) => type === 'burnt');
  const isOn = (pot?.heat ?? 0) > 0;
  const stock = larder.reduce((sum, { count }) => sum + count, 0);
  const ready = view.recipes.filter(({ short }) => short === 0).length;
  const table = made ?? (chosen ? chosen.needs : larder).map(({ item }) => item);
  const recipes = view.recipes.map((recipe) =>
    control(recipe.choose, `${capital(recipe.item.name)} · ${recipe.short ? `${recipe.short} short` : 'ready'}`, {
      emoji: recipe.short ? undefined : '🍳',
      description: goodOf(recipe) || undefined,
    }),
  );
  const shelves = larder.flatMap(({ item, count, take }) =>
    take.map((each) =>
      control(each, capital(times(item.name, each.count)), { description: `Of ${count} · ${coins(item.value)} each` }),
    ),
  );
  return {
    tone: made ? 'good' : burnt ? 'uneasy' : 'calm',
    title: chosen ? t`Cooking: ${chosen.item.name}` : t`Cooking`,
    picture: {
      scene: {
        kind: 'cooking',
        table: table.map(lookOf),
        state: made ? 'done' : burnt ? 'burnt' : isOn ? 'on' : 'idle',
        gauge: pot && { heat: pot.heat, right: pot.right },
      },
      alt: `The pot over the fire. On the table: ${listed(table.map(({ name }) => name)) || 'nothing'}.`,
    },
    lines: [
      narrate(events),
      chosen && t`*${chosen.item.look}*\n${goodOf(chosen)}`,
      ...(chosen && !isOn ? chosen.needs.map(needLine) : []),
      pot && potLine(pot),
      !chosen &&
        (ready > 0
          ? t`You have the makings of **${counted(ready, 'recipe')}**.`
          : t`There is nothing to cook. Choose a recipe to see what it needs, and where to look.`),
      !pot &&
        t`-# The larder holds ${stock} of ${view.holds}.${larder.some(({ take }) => take.length === 0) && ' Your sack is full.'}`,
    ],
    menus: [
      { placeholder: 'Choose a recipe…', options: recipes },
      { placeholder: 'From the larder to your sack…', options: isOn ? [] : shelves },
    ],
    rows: [pot ? fireControls(pot) : [], [control(view.back, isOn ? 'Leave it on the hob' : 'Back to the kitchen')]],
  };
}
