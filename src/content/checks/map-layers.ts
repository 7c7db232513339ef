// A map's two layers are one rectangle, of tiles that exist, with each place marked once.
import { BARE } from '../chart.ts';
import { type Fault, type Path, quote } from '../problem.ts';
import type { GameMap, Tileset } from '../schema/maps.ts';
import { type Drawing, type Layer, marksIn } from './drawing.ts';

export function* checkShape({ ground, foreground }: Drawing): Generator<Fault> {
  const empty = [ground, foreground].filter(({ rows }) => rows.length === 0);
  for (const { path } of empty) yield { path, message: 'this layer has no rows' };
  if (empty.length > 0) return;

  const width = usualWidth(ground);
  yield* checkRows(ground);
  const over = usualWidth(foreground);
  // A layer that is the wrong width throughout is one mistake.
  if (over === width) yield* checkRows(foreground);
  else
    yield foreground.faultAt(
      { x: Math.min(over, width), y: 0 },
      `this layer is ${over} tiles wide, but the ground is ${width}`,
    );

  const [height, high] = [ground.rows.length, foreground.rows.length];
  if (high !== height) {
    const message = `this layer is ${high} tiles high, but the ground is ${height}`;
    yield foreground.faultAt({ x: 0, y: Math.min(high - 1, height) }, message);
  }
}

const lengthOf = (row: string): number => [...row].length;

/** That of most rows, so that a slip in the first is not blamed on all the others. */
function usualWidth({ rows }: Layer): number {
  return [...Map.groupBy(rows, lengthOf)].reduce((usual, each) => (each[1].length > usual[1].length ? each : usual))[0];
}

function* checkRows(layer: Layer): Generator<Fault> {
  const width = usualWidth(layer);
  for (const [y, length] of layer.rows.map(lengthOf).entries()) {
    const message = `this row is ${length} tiles wide, but the layer is ${width}`;
    if (length !== width) yield layer.faultAt({ x: Math.min(length, width), y }, message);
  }
}

/** A wrong character is reported where it first appears. */
export function* checkTiles(drawing: Drawing, map: GameMap, tileset: Tileset): Generator<Fault> {
  function trouble(name: keyof Drawing, symbol: string): string | undefined {
    const [tile, place, shown] = [tileset[symbol], map.places[symbol], quote(symbol)];
    if (name === 'foreground' && (tile || place || symbol === BARE)) return undefined;
    if (/\s/.test(symbol)) return 'a space is not a tile; fill every cell, and indent every row alike';
    if (!tile && place) return `${shown} is a place, so it belongs in the foreground`;
    if (!tile)
      return `there is no tile ${shown} in ${quote(map.tileset)}${name === 'ground' ? '' : ', and no such place'}`;
    if (tile.star) return `${shown} is a star, so it belongs in the foreground`;
    return tile.surface ? undefined : `${shown} has no surface, so it belongs in the foreground`;
  }

  for (const name of ['ground', 'foreground'] as const) {
    for (const [symbol, [first, ...rest]] of marksIn(drawing[name])) {
      const message = trouble(name, symbol);
      if (message)
        yield drawing[name].faultAt(first, rest.length > 0 ? `${message} (and ${rest.length} more)` : message);
    }
  }
}

export function* checkMarks({ foreground }: Drawing, map: GameMap, tileset: Tileset, at: Path): Generator<Fault> {
  const marks = marksIn(foreground);
  for (const key of Object.keys(map.places)) {
    const path = [...at, 'places', key];
    const [first, second] = marks.get(key) ?? [];
    if (key === BARE || tileset[key]) {
      yield { path, message: `${quote(key)} is already a tile; give this place another key` };
    } else if (!first) {
      yield { path, message: `this place is not on the map; write ${quote(key)} in the foreground` };
    } else if (second) {
      yield foreground.faultAt(second, `the place ${quote(key)} is on the map more than once; keep one`);
    }
  }
}
