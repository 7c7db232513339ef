// The canvases that every picture is composed on, and their encoding.
import { createCanvas } from 'canvas';
import { Pen } from './kit/pen.ts';
import { HEIGHT, LOW, PAGE, WIDTH } from './layout.ts';

const MOST_BYTES = 80_000;
/** Tried in turn. At the last, even a frame of random pixels fits. */
const QUALITIES = [0.8, 0.7, 0.55, 0.3, 0.1];

const frames = {
  tall: new Pen(createCanvas(WIDTH, HEIGHT), 'RGB24'),
  low: new Pen(createCanvas(WIDTH, LOW), 'RGB24'),
  page: new Pen(createCanvas(WIDTH, PAGE), 'RGB24'),
};

/**
 * `paint` must cover the whole frame, which still holds the last picture. A picture that is known to be busy
 * names the `best` quality worth trying, which saves encoding it twice.
 */
export function picture(shape: keyof typeof frames, paint: (pen: Pen) => void, best = 1): Buffer {
  const pen = frames[shape];
  paint(pen);
  // Encoding is synchronous because the canvas is shared: a later scene would overwrite one that was still waiting.
  for (const quality of QUALITIES.filter((one) => one <= best)) {
    const jpeg = pen.ctx.canvas.toBuffer('image/jpeg', { quality });
    if (jpeg.length <= MOST_BYTES) return jpeg;
  }
  throw new Error(`A picture does not fit in ${MOST_BYTES} bytes`);
}
