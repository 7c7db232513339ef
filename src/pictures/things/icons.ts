// Shapes from game-icons.net (CC BY 3.0), measured so that they can be fitted to a disc.
import gameIcons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import { extent, type Point, polygons } from '../kit/paths.ts';
import type { Pen } from '../kit/pen.ts';

interface IconSet {
  icons: Record<string, { body: string }>;
  aliases: Record<string, { parent: string }>;
}

export interface Icon {
  path: string;
  pieces: Point[][];
  centre: Point;
  /** The radius of the disc that it fills, in its own units. */
  reach: number;
}

/** A tied parcel stands in for an icon that does not exist, since content can change under a save. */
const PARCEL = 'M60 110h180v130H60ZM272 110h180v130H272ZM60 272h180v130H60ZM272 272h180v130H272Z';

const set: IconSet = gameIcons;

function pathOf(name: string): string {
  const body = set.icons[set.aliases[name]?.parent ?? name]?.body;
  return body?.match(/ d="([^"]+)"/)?.[1] ?? PARCEL;
}

export function icon(name: string): Icon {
  const path = pathOf(name);
  const pieces = polygons(path);
  const points = pieces.flat();
  const [left, top, width, height] = extent(points);
  const centre = [left + width / 2, top + height / 2] as const;
  const furthest = Math.max(...points.map(([x, y]) => Math.hypot(x - centre[0], y - centre[1])));
  // Wholly inside its disc, a square thing would leave much of it bare, so corners may poke out a little.
  const reach = Math.max(Math.max(width, height) / 2, furthest / 1.12);
  return { path, pieces, centre, reach };
}

/** Runs `paint` in the icon's own units, fitted to a disc at the origin. `pixel` is one pixel in those units. */
export function fitted(pen: Pen, shape: Icon, radius: number, paint: (pixel: number) => void): void {
  const scale = radius / shape.reach;
  pen.at({ scale }, () => pen.at({ x: -shape.centre[0], y: -shape.centre[1] }, () => paint(1 / scale)));
}

/** An icon in one flat colour, as a sign or a silhouette. */
export function emblem(pen: Pen, name: string, x: number, y: number, radius: number, colour: string): void {
  const shape = icon(name);
  pen.at({ x, y }, () => fitted(pen, shape, radius, () => pen.fill(shape.path, colour)));
}
