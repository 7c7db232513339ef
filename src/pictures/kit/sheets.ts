// The canvases that hold sprites, each cut down to what was painted on it.
import { type Canvas, createCanvas } from 'canvas';
import { Pen } from './pen.ts';

export type Bounds = readonly [left: number, top: number, width: number, height: number];
type Format = 'RGB24' | 'RGBA32';

export interface Sheet {
  canvas: Canvas;
  format: Format;
  /** Where its corner goes, from the point where it is stamped. */
  left: number;
  top: number;
}

/** Below this many pixels, a margin is not worth cutting off. */
const SMALL = 4000;

// A canvas is freed only when the collector has run and the event loop has turned, so emptied ones are used again.
const spares: Record<Format, Canvas[]> = { RGB24: [], RGBA32: [] };

export function discard({ canvas, format }: Sheet): void {
  canvas.width = 0;
  spares[format].push(canvas);
}

export function sheetOf(bounds: Bounds, format: Format, plain: boolean, paint: (pen: Pen) => void): Sheet {
  const [left, top, width, height] = bounds;
  const canvas = spares[format].pop() ?? createCanvas(0, 0);
  canvas.height = height;
  canvas.width = width;
  const pen = new Pen(canvas, format, plain);
  pen.at({ x: -left, y: -top }, () => paint(pen));
  return { canvas, format, left, top };
}

/** The least rectangle that holds all that is painted on a canvas. */
function inked(canvas: Canvas): Bounds {
  const [{ width, height }, raw] = [canvas, canvas.toBuffer('raw')];
  const pixels = new Uint32Array(raw.buffer, raw.byteOffset, width * height);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0, row = 0; y < height; y++, row += width) {
    let [first, end] = [0, width];
    while (first < width && pixels[row + first] === 0) first++;
    if (first === width) continue;
    while (end > right && pixels[row + end - 1] === 0) end--;
    [left, top, right, bottom] = [Math.min(left, first), Math.min(top, y), end, y + 1];
  }
  return bottom === 0 ? [0, 0, 1, 1] : [left, top, right - left, bottom - top];
}

/** An empty margin takes up memory, and time whenever it is stamped. */
export function trimmed(sheet: Sheet): Sheet {
  const { canvas, format, left, top } = sheet;
  const area = canvas.width * canvas.height;
  if (format === 'RGB24' || area < SMALL) return sheet;
  const [x, y, width, height] = inked(canvas);
  if (width * height > 0.9 * area) return sheet;
  const cut = sheetOf([left + x, top + y, width, height], format, false, ({ ctx }) => ctx.drawImage(canvas, left, top));
  discard(sheet);
  return cut;
}
