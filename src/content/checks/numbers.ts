// Piles fit their pictures and menus, and the balance numbers agree with each other.
import { type Fault, type Path, quote } from '../problem.ts';
import type { Balance } from '../schema/balance.ts';
import type { Range } from '../schema/basics.ts';
import type { Draft } from './draft.ts';
import { find } from './find.ts';

const MAX_PILE = 10;
const MAX_BUNDLE = 4;
const AREA = { x: 500, y: 380 };

export function* checkNumbers({ content }: Draft): Generator<Fault> {
  const { items, containers, archetypes, prologue, balance } = content;
  for (const [id, { bundle }] of items) {
    if (bundle && (bundle.count[0] < 1 || bundle.count[1] > MAX_BUNDLE)) {
      const message = `a bundle holds 1 to ${MAX_BUNDLE} things (found ${quote(bundle.count)})`;
      yield { path: ['items', id, 'bundle', 'count'], message };
    }
  }
  for (const [id, { fill }] of containers) {
    if (fill) yield* checkPile(fill.count[1], ['containers', id, 'fill', 'count']);
  }
  for (const [id, { luggage, underBed }] of archetypes) {
    for (const [index, { goodsCount, coverCount }] of luggage.entries()) {
      yield* checkPile(goodsCount[1] + coverCount[1], ['archetypes', id, 'luggage', index]);
    }
    yield* checkPile(underBed.count[1], ['archetypes', id, 'underBed', 'count']);
  }
  for (const [[, most], path] of find<Range>(content, 'targets.*.rooms.*.hoard.count')) yield* checkPile(most, path);
  if (prologue) yield* checkPile(prologue.pile.length, ['prologue', 'pile']);
  for (const [index, laid] of prologue?.pile.entries() ?? []) {
    for (const axis of ['x', 'y'] as const) {
      const message = `a pile's area is ${AREA.x} wide and ${AREA.y} high (found ${laid[axis]})`;
      if (laid[axis] > AREA[axis]) yield { path: ['prologue', 'pile', index, axis], message };
    }
  }
  if (balance) yield* checkBalance(balance, ['balance']);
}

function* checkPile(most: number, path: Path): Generator<Fault> {
  if (most > MAX_PILE) yield { path, message: `a pile holds at most ${MAX_PILE} things, but this allows ${most}` };
}

export function* checkBalance({ noise, sleep, rooms, candles, hold, moves }: Balance, at: Path): Generator<Fault> {
  /** Each is a path, its value, the most that it may be, and why. */
  const limits: [Path, number, number, string][] = [
    [['noise', 'dog'], noise.dog, noise.watchman - 1, 'the dog stirs before the watchman comes'],
    [['sleep', 'least'], sleep.least, sleep.full, 'the least sleep is no more than full sleep'],
    [['sleep', 'stirring'], sleep.stirring, sleep.full - 1, 'a guest in full sleep is not stirring'],
    [['rooms', 'partySize', 1], rooms.partySize[1], rooms.filled, 'a party fits the rooms that are filled'],
    [['hold', 'beats'], hold.beats, candles.beats - 1, 'a candle outlasts holding still'],
  ];
  for (const [name, move] of Object.entries(moves)) {
    const beats = Math.max(...[move].flat().map((each) => each.beats));
    limits.push([['moves', name], beats, candles.beats - 1, 'a candle has more beats than any one move']);
  }
  for (const [path, value, most, why] of limits) {
    const message = `this must be at most ${most}, so that ${why} (found ${value})`;
    if (value > most) yield { path: [...at, ...path], message };
  }
}
