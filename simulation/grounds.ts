// Sensible ways to play the grounds, each from its view alone.

import { SIZES } from '../src/content/schema/things.ts';
import type { View } from '../src/game/core/context.ts';
import type { Offer } from '../src/game/core/offers.ts';
import type { CookingView } from '../src/game/grounds/cooking.ts';
import type { FishingView, LineView } from '../src/game/grounds/fishing.ts';
import type { ForagingView } from '../src/game/grounds/foraging.ts';
import { chooseBlow } from '../src/game/hands/tactics.ts';
import type { Report } from '../src/game/session.ts';
import type { Seat } from './table.ts';

export function best<T>(options: T[], score: (option: T) => number): T | undefined {
  return options.toSorted((a, b) => score(b) - score(a))[0];
}

/** Lets it run, and heaves while it rests only if winding could not get there in time. */
function choosePull({ ease, heave, running, yards, pulls }: LineView): Offer | undefined {
  const hurried = !running && yards > (ease?.yards ?? 0) * pulls;
  return (hurried ? heave : ease) ?? heave ?? ease;
}

/** Casts at the biggest thing that swims, or for `junk` at what lies still. No move means that the puff is spent. */
export function chooseCast({ line, shadows }: FishingView, junk = false): Offer | undefined {
  if (line) return choosePull(line);
  return best(shadows, ({ size, still }) => SIZES.indexOf(size) + (still === junk ? SIZES.length : 0))?.cast;
}

/** Picks while that is worth more than it risks. A plant that is `wanted`, by name, counts for far more. */
export function choosePick({ sprigs, apron, keep }: ForagingView, wanted: string[] = []): Offer | undefined {
  const worth = ({ name, value }: { name: string; value: number }): number => value + (wanted.includes(name) ? 20 : 0);
  const held = apron.reduce((sum, item) => sum + worth(item), 0);
  const after = ({ item, pick }: (typeof sprigs)[number]): number =>
    pick ? (held + worth(item)) * (1 - pick.risk.fails / 100) : 0;
  const sprig = best(sprigs, after);
  return sprig && after(sprig) > held ? sprig.pick : keep;
}

/** Cooks whatever can be made, or only the dish of this name. No move means that there is nothing to cook. */
export function chooseLog({ pot, chosen, recipes }: CookingView, dish?: string): Offer | undefined {
  if (!pot || (pot.heat === 0 && dish !== undefined && chosen?.item.name !== dish))
    return recipes.find(({ short, item }) => short === 0 && (dish ?? item.name) === item.name)?.choose;
  const { simmer, roar, dishUp } = pot;
  if (roar?.risk.fails === 0) return roar;
  return simmer && simmer.risk.fails <= 25 ? simmer : (dishUp ?? simmer ?? roar);
}

/** The move for any of them, and for the fight that a hunt leads to. */
export function chooseInGrounds(view: View): Offer | undefined {
  if (view.kind === 'fishing') return chooseCast(view);
  if (view.kind === 'foraging') return choosePick(view);
  if (view.kind === 'cooking') return chooseLog(view);
  if (view.kind === 'hunting') return view.foes.find(({ challenge }) => challenge)?.challenge;
  return view.kind === 'fight' ? chooseBlow(view) : undefined;
}

/** Plays until there is no move worth making. Returns what the player was told after each. */
export function pursue(seat: Seat, choose: (view: View) => Offer | undefined = chooseInGrounds): Report[] {
  const reports: Report[] = [];
  for (let move = choose(seat.look().view); move; move = choose(seat.report.view)) reports.push(seat.make(move));
  return reports;
}

/** Strolls from the kitchen. Each step is the name of a place, the text of something to do there, or "through". */
export function strollTo(seat: Seat, ...steps: string[]): Report {
  seat.goTo('stroll');
  for (const step of steps) {
    const { view } = seat.report;
    const move =
      view.kind === 'stroll' &&
      (step === 'through'
        ? view.through
        : (view.stops.find(({ name }) => name === step)?.go ?? view.uses.find(({ text }) => text === step)?.say));
    if (!move) throw new Error(`There is no way to "${step}" from here`);
    seat.make(move);
  }
  return seat.report;
}
