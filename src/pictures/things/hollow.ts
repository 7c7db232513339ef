import { type Point, polar, steps } from '../kit/paths.ts';

const RAYS = steps(0.5, 360, 7.5).map((angle) => polar(1, angle));
/** Rays that may slip out through the seams between pieces. */
const LEAKS = 4;

/**
 * The space that an icon's pieces enclose between them, such as the middle of a ring or a jar: where rays from its
 * centre first strike a piece. It is empty for an open shape, such as a horseshoe.
 */
export function hollow(pieces: Point[][], [x, y]: Point): Point[] {
  const polygons = pieces.map((piece) => piece.map(([pointX, pointY]): Point => [pointX - x, pointY - y]));
  const walls = RAYS.flatMap((ray): Point[] => {
    const reach = Math.min(...polygons.map((polygon) => strike(ray, polygon)));
    return Number.isFinite(reach) ? [[x + ray[0] * reach, y + ray[1] * reach]] : [];
  });
  return walls.length >= RAYS.length - LEAKS ? walls : [];
}

/** How far a ray from the origin goes before it crosses a polygon's edge. */
function strike([x, y]: Point, polygon: Point[]): number {
  let nearest = Number.POSITIVE_INFINITY;
  let from = polygon.at(-1) ?? [0, 0];
  for (const to of polygon) {
    const before = x * from[1] - y * from[0];
    const after = x * to[1] - y * to[0];
    if (before * after < 0) {
      const reach = (from[0] * to[1] - from[1] * to[0]) / (after - before);
      if (reach > 0) nearest = Math.min(nearest, reach);
    }
    from = to;
  }
  return nearest;
}
