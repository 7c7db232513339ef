// Heads, beards and expressions from Open Peeps (CC0), read from DiceBear's definition of the style.
// Its own renderer would add a T-shirt, and leave most hair black.
import peeps from '@dicebear/styles/open-peeps.json' with { type: 'json' };
import { oval } from '../kit/paths.ts';

interface Element {
  attributes: { d?: string; cx?: string; cy?: string; rx?: string; ry?: string; fill: string | { name: string } };
}

export interface Layer {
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

/** A part's layers from the bottom up, or nothing if the style has no such part. */
export function layers(kind: keyof typeof OFFSETS, name: string): Layer[] | undefined {
  const variants: Record<string, { elements: Element[] }> = peeps.components[kind].variants;
  return variants[name]?.elements?.map(({ attributes: { d, cx, cy, rx, ry, fill } }) => ({
    path: d ?? oval(Number(cx), Number(cy), Number(rx), Number(ry)),
    fill: typeof fill === 'string' ? fill : fill.name,
  }));
}
