// The canvases that every picture is composed on, and their encoding.
import { createCanvas } from 'canvas';
import { Pen } from './kit/pen.ts';
import { HEIGHT, LOW, PAGE, WIDTH } from './layout.ts';

const MOST_BYTES = 80_000;
/** Tried in turn. At the last, even a frame of random pixels fits. */
const QUALITIES = [0.8, 0.7, 0.55, 0.3, 0.1];

export const HEIGHTS = { tall: HEIGHT, low: LOW, page: PAGE };

export interface Recipe {
  shape: keyof typeof HEIGHTS;
  /** It must cover the whole frame, which still holds the last picture. */
  paint: (pen: Pen) => void;
  /** The best quality worth trying for a picture that is known to be busy, which saves encoding it twice. */
  best?: number;
}

const frames = {
  tall: createCanvas(WIDTH, HEIGHTS.tall),
  low: createCanvas(WIDTH, HEIGHTS.low),
  page: createCanvas(WIDTH, HEIGHTS.page),
};

export function qualitiesFor({ best = 1 }: Recipe): number[] {
  return QUALITIES.filter((quality) => quality <= best);
}

export function picture(recipe: Recipe, plain = false): Buffer {
  const frame = frames[recipe.shape];
  recipe.paint(new Pen(frame, 'RGB24', plain));
  // Encoding is synchronous because the canvas is shared: a later scene would overwrite one that was still waiting.
  for (const quality of qualitiesFor(recipe)) {
    const jpeg = frame.toBuffer('image/jpeg', { quality });
    if (jpeg.length <= MOST_BYTES) return jpeg;
  }
  throw new Error(`A picture does not fit in ${MOST_BYTES} bytes`);
}
