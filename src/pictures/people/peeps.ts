// Heads, beards and expressions from Open Peeps (CC0), read from DiceBear's definition of the style.
// Its own renderer would add a T-shirt, and leave most hair black.
import peeps from '@dicebear/styles/open-peeps.json' with { type: 'json' };
import { extent, oval, polygons } from '../kit/paths.ts';
import type { Bounds } from '../kit/sprites.ts';

interface Element {
  attributes: { d?: string; cx?: string; cy?: string; rx?: string; ry?: string; fill: string | { name: string } };
}

interface Layer {
  path: string;
  /** A colour, or its role: `skin`, `ink`, `clothing` or `headContrast`. */
  fill: string;
}

/** Where each kind of part goes, from the point where the head turns on the neck. */
export const OFFSETS = {
  head: { x: -394, y: -618 },
  expression: { x: -49, y: -285 },
  facialHair: { x: -342, y: -227 },
};

export interface Part {
  name: string;
  /** From the bottom up. */
  layers: Layer[];
  bounds: Bounds;
}

const MARGIN = 12;
const parts = new Map<Element[], Part>();

/** Nothing, if the style has no such part. */
export function part(kind: keyof typeof OFFSETS, name: string): Part | undefined {
  const variants: Record<string, { elements: Element[] }> = peeps.components[kind].variants;
  const elements = variants[name]?.elements;
  return elements && parts.getOrInsertComputed(elements, () => measured(`${kind} ${name}`, elements));
}

function measured(name: string, elements: Element[]): Part {
  const layers = elements.map(({ attributes: { d, cx, cy, rx, ry, fill } }) => ({
    path: d ?? oval(Number(cx), Number(cy), Number(rx), Number(ry)),
    fill: typeof fill === 'string' ? fill : fill.name,
  }));
  const [left, top, width, height] = extent(layers.flatMap(({ path }) => polygons(path).flat()));
  return { name, layers, bounds: [left - MARGIN, top - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN] };
}
