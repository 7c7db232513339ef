// A map's layers as they are written, so that a fault can point at the very character.
import { type Cell, readLayer } from '../chart.ts';
import type { Fault, Path } from '../problem.ts';
import type { GameMap } from '../schema/maps.ts';

export interface Layer {
  path: Path;
  rows: string[];
  faultAt(cell: Cell, message: string): Fault;
}

export type Drawing = Record<'ground' | 'foreground', Layer>;

export function drawingOf(id: string, map: GameMap): Drawing {
  function layerOf(name: keyof Drawing): Layer {
    const path = ['maps', id, name];
    const { rows, top, indent } = readLayer(map[name]);
    const lines = map[name].split('\n');
    const faultAt = ({ x, y }: Cell, message: string): Fault => {
      return { path, message, within: { line: top + y, column: indent + x, text: lines[top + y] ?? '' } };
    };
    return { path, rows, faultAt };
  }

  return { ground: layerOf('ground'), foreground: layerOf('foreground') };
}

/** The cells of each character in a layer, in reading order. */
export function marksIn({ rows }: Layer): Map<string, [Cell, ...Cell[]]> {
  const marks = new Map<string, Cell[]>();
  for (const [y, row] of rows.entries()) {
    for (const [x, symbol] of [...row].entries()) marks.getOrInsert(symbol, []).push({ x, y });
  }
  return marks as Map<string, [Cell, ...Cell[]]>;
}
