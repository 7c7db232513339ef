// Thieves who see only what a player sees, and choose among the same legal moves.
import type { Offer } from '../src/game/core/offers.ts';
import type { BedsideView } from '../src/game/theft/bedside.ts';
import type { Door } from '../src/game/theft/doors.ts';
import type { OutingView } from '../src/game/theft/outing.ts';
import type { Move } from '../src/game/theft/prowl.ts';
import type { PileView } from '../src/game/theft/rummage.ts';
import type { Secret } from '../src/game/world/secrets.ts';

/** `careful` never risks anything, `greedy` grabs the best thing whatever the odds, and `calculating` weighs them. */
export type Temper = 'careful' | 'greedy' | 'calculating';

/** A move, and the coins that it is guessed to lead to. */
type Wish = [move: Move | Offer | undefined, gain: number];

const COINS_A_BEAT = 1.4;
const BEATS_A_SLEEP = 3 / 8;
const UNSEEN = 11;

export function chooseDoor(
  { doors, secrets }: { doors: Door[]; secrets: Secret[] },
  tried: string[],
): Door | undefined {
  const open = doors.filter((door) => door.enter && !tried.includes(door.room));
  return open.find((door) => secrets.some((secret) => secret.room === door.room && secret.prize)) ?? open[0];
}

function pileWishes({ things }: PileView, lure: number): Wish[] {
  return things.flatMap((thing): Wish[] => {
    const pinned = things.filter((other) => other.under === thing.tag);
    const worth = thing.item?.opens ? UNSEEN : (thing.item?.value ?? UNSEEN);
    const beneath = pinned.reduce((sum, other) => sum + (other.item?.value ?? UNSEEN + lure), 0);
    return [
      [thing.take, worth > 4 ? worth : 0],
      [thing.tug, worth * 0.7],
      [thing.aside, pinned.length > 0 ? beneath * 0.7 : thing.radius > 80 ? 5 + lure : 0],
      [thing.open, UNSEEN * 2],
    ];
  });
}

function bedsideWishes({ bed, secrets, ...moves }: BedsideView): Wish[] {
  const lure = (...spots: string[]): number =>
    secrets.some(({ prize }) => spots.includes(prize?.spot ?? '')) ? 40 : 0;
  return [
    ...Object.values(bed.finds).map(({ reach, item }): Wish => [reach, item.value > 4 ? item.value : 0]),
    ...bed.bags.map(
      ({ search, item }): Wish => [search, secrets.some((s) => s.prize?.within.includes(item.name)) ? 40 : 14],
    ),
    [moves.blanket, 3.5 + lure('neck', 'finger', 'fist')],
    [moves.shirt, 4 + lure('neck')],
    [moves.pillow, 6 + lure('pillow')],
    [moves.nudge, lure('pillow')],
    [moves.underBed, lure('under-bed')],
  ];
}

export class Thief {
  readonly #temper: Temper;
  /** Moves that only look, or only shuffle, and have been made already. */
  readonly #tried = new Set<string>();
  readonly #rooms: string[] = [];
  #way: 'left' | 'right' = 'left';

  constructor(temper: Temper) {
    this.#temper = temper;
  }

  /** What the last twist of a ring felt like. */
  feel(how: string): void {
    if (how !== 'runs-on') this.#way = this.#way === 'left' ? 'right' : 'left';
  }

  choose(view: OutingView): Offer {
    const { place, sleeper, sack } = view;
    const home = view.kitchen as Offer;
    if (place.at === 'danger')
      return place.worth * (1 - place.bluff.risk.fails / 100) > place.hide.keeps ? place.bluff : place.hide;
    if (view.candle.left === 0 || sack.count >= sack.holds) return home;
    if (place.at === 'landing') return (view.candle.left > 8 && chooseDoor(place, this.#rooms)?.enter) || home;
    if (sleeper) this.#rooms.push(sleeper.room);

    const where = `${sleeper?.room}/${place.at === 'pile' ? place.name : place.at}/`;
    const wishes = this.#wishes(view).flatMap(([move, gain]) =>
      move && !this.#tried.has(where + move.id) ? [{ move, profit: gain - this.#toll(move) }] : [],
    );
    for (const { move, profit } of wishes.filter((wish) => wish.profit > 0).sort((a, b) => b.profit - a.profit)) {
      if (view.hold && this.#shouldWait(view, move)) return view.hold;
      if (!this.#dares(view, move, profit)) continue;
      if (!/^(twist|blanket)/.test(move.id)) this.#tried.add(where + move.id);
      return move;
    }
    return 'back' in place ? place.back : (view.landing ?? home);
  }

  #wishes({ place }: OutingView): Wish[] {
    if (place.at === 'pile') return pileWishes(place, 0);
    if (place.at === 'bedside') return bedsideWishes(place);
    if (place.at === 'ring') return [[place[this.#way] ?? place.pull, place.item.value]];
    if (place.at !== 'fist') return [];
    const swaps = place.swaps.map(({ swap, item }): Wish => [swap, place.item.value - item.value]);
    return [...swaps, [place.prise, place.item.value]];
  }

  #toll(move: Move | Offer): number {
    if (!('beats' in move)) return 0;
    const mean = ([least, most]: [number, number]): number => (least + most) / 2;
    return COINS_A_BEAT * (move.beats + Math.min(mean(move.sleep), 7) * BEATS_A_SLEEP + mean(move.noise) / 2);
  }

  #shouldWait({ sleeper, candle, hold }: OutingView, move: Move | Offer): boolean {
    if (!sleeper || !hold || !('beats' in move) || candle.left < hold.beats + move.beats) return false;
    if (this.#temper === 'greedy') return sleeper.sleep <= 4;
    const light = !sleeper.breath?.deep || sleeper.breath.beats < move.beats;
    return (move.risk.waking > 0 && (light || sleeper.sleep < sleeper.full - 3)) || (light && move.sleep[1] > 9);
  }

  #dares({ sack, candle }: OutingView, { risk }: Offer, profit: number): boolean {
    const odds = (risk.waking + risk.watchman) / 100;
    if (this.#temper !== 'calculating') return this.#temper === 'greedy' || odds === 0;
    return profit * (1 - odds) > odds * (sack.worth * 0.45 + candle.left * COINS_A_BEAT);
  }
}
