// Shapes are SVG path data, whether they come from an icon set or are written here.
import type { CanvasRenderingContext2D } from 'canvas';
import { LRUCache } from 'lru-cache';
import svgpath from 'svgpath';

export type Point = readonly [x: number, y: number];
type Segment = ReturnType<typeof svgpath>['segments'][number];

const parsed = new LRUCache<string, Segment[]>({
  maxSize: 500_000,
  sizeCalculation: (_, path) => path.length + 1,
  memoMethod: (path) => svgpath(path).abs().unshort().unarc().segments,
});

/** Calls `visit` with each step of a path, and the point where that step ends. */
function walk(path: string, visit: (segment: Segment, x: number, y: number) => void): void {
  let [x, y] = [0, 0];
  for (const segment of parsed.memo(path)) {
    if (segment[0] === 'H') x = segment[1];
    else if (segment[0] === 'V') y = segment[1];
    else if (segment[0] !== 'Z') [x, y] = segment.slice(-2) as [number, number];
    visit(segment, x, y);
  }
}

/** Makes `path` the context's current path, since node-canvas has no Path2D. */
export function trace(ctx: CanvasRenderingContext2D, path: string): void {
  ctx.beginPath();
  walk(path, (step, x, y) => {
    if (step[0] === 'M') ctx.moveTo(x, y);
    else if (step[0] === 'C') ctx.bezierCurveTo(step[1], step[2], step[3], step[4], x, y);
    else if (step[0] === 'Q') ctx.quadraticCurveTo(step[1], step[2], x, y);
    else if (step[0] === 'Z') ctx.closePath();
    else ctx.lineTo(x, y);
  });
}

/** Each piece of a path as a polygon, close enough to measure it by. */
export function polygons(path: string): Point[][] {
  const pieces: Point[][] = [];
  walk(path, (step, x, y) => {
    if (step[0] === 'M') pieces.push([]);
    const piece = pieces.at(-1) ?? [];
    const [fromX, fromY] = piece.at(-1) ?? [x, y];
    if (step[0] === 'C')
      piece.push([(fromX + x + 3 * (step[1] + step[3])) / 8, (fromY + y + 3 * (step[2] + step[4])) / 8]);
    if (step[0] === 'Q') piece.push([(fromX + x + 2 * step[1]) / 4, (fromY + y + 2 * step[2]) / 4]);
    piece.push([x, y]);
  });
  return pieces;
}

/** The least rectangle that holds all of the points. */
export function extent(points: Point[]): [left: number, top: number, width: number, height: number] {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
}

export function box(x: number, y: number, width: number, height: number, corner = 0): string {
  if (corner === 0) return `M${x} ${y}h${width}v${height}h${-width}Z`;
  const [across, down, arc] = [width - 2 * corner, height - 2 * corner, `a${corner} ${corner} 0 0 1`];
  return (
    `M${x + corner} ${y}h${across}${arc} ${corner} ${corner}v${down}${arc} ${-corner} ${corner}` +
    `h${-across}${arc} ${-corner} ${-corner}v${-down}${arc} ${corner} ${-corner}Z`
  );
}

export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 0 1 ${2 * across} 0a${across} ${down} 0 0 1 ${-2 * across} 0Z`;
}

/** A doorway, whose round top starts at `y`. */
export function arch(x: number, y: number, width: number, height: number, rise = width / 2): string {
  return `M${x} ${y + height}V${y + rise}a${width / 2} ${rise} 0 0 1 ${width} 0V${y + height}Z`;
}

/** A four-pointed twinkle. */
export function star(x: number, y: number, reach: number): string {
  const pinch = reach / 8;
  return (
    `M${x} ${y - reach}Q${x + pinch} ${y - pinch} ${x + reach} ${y}Q${x + pinch} ${y + pinch} ${x} ${y + reach}` +
    `Q${x - pinch} ${y + pinch} ${x - reach} ${y}Q${x - pinch} ${y - pinch} ${x} ${y - reach}Z`
  );
}

/** A star or a burst, whose points and notches lie at these `reaches` in turn. The first points up. */
export function burst(points: number, ...reaches: number[]): string {
  return `M${steps(0, 2 * points)
    .map((i) => polar(reaches[i % reaches.length] ?? 0, (i * 180) / points - 90))
    .join(' ')}Z`;
}

/** A closed curve that rounds off the corners of a polygon. */
export function rounded(points: Point[]): string {
  const curves = points.map(([x, y], i) => {
    const [nextX, nextY] = points[(i + 1) % points.length] ?? [x, y];
    return { corner: `${x} ${y}`, middle: `${(x + nextX) / 2} ${(y + nextY) / 2}` };
  });
  return `M${curves.at(-1)?.middle}${curves.map(({ corner, middle }) => `Q${corner} ${middle}`).join('')}Z`;
}

export function polar(reach: number, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [reach * Math.cos(angle), reach * Math.sin(angle)];
}

/** The numbers from `start` up to, but not including, `end`. */
export function steps(start: number, end: number, by = 1): number[] {
  return Array.from({ length: Math.ceil((end - start) / by) }, (_, i) => start + i * by);
}

/** One path made of a piece for each value. */
export function each<T>(values: readonly T[], piece: (value: T, index: number) => string): string {
  return values.map(piece).join('');
}
