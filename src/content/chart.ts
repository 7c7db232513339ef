// A map as the game walks it: its two layers of text read into tiles, places and stars.
import type { Content } from './content.ts';
import type { GameMap, MapPlace, Tile, Tileset } from './schema/maps.ts';

export interface Cell {
  x: number;
  y: number;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y;
}

export interface Spot extends Cell, MapPlace {
  key: string;
}

export interface Chart {
  id: string;
  name: string;
  dark: boolean;
  width: number;
  height: number;
  entrance: Spot;
  places: Map<string, Spot>;
  /** In reading order. */
  stars: Cell[];
  /** Both layers as one tile: the ground's surface, the foreground's look, and the behaviour of either. */
  tileAt(cell: Cell): Tile | undefined;
}

/** In the foreground, nothing. */
export const BARE = '.';

/** In tiles, in a straight line, whatever lies between. */
export function distance(a: Cell, b: Cell): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The rows of a layer, and how many blank lines above them and spaces before them were left out. */
export function readLayer(text: string): { rows: string[]; top: number; indent: number } {
  const lines = text.split('\n').map((line) => line.trimEnd());
  const top = Math.max(0, lines.findIndex(Boolean));
  const drawn = lines.slice(top, lines.findLastIndex(Boolean) + 1);
  const indent = Math.min(...drawn.filter(Boolean).map((line) => line.length - line.trimStart().length));
  return { rows: drawn.map((line) => line.slice(indent)), top, indent: drawn.length ? indent : 0 };
}

function merge(ground: Tile, over: Tile): Tile {
  return {
    surface: ground.surface,
    icon: over.icon ?? ground.icon,
    colour: over.colour ?? ground.colour,
    star: over.star,
    wall: ground.wall || over.wall,
    creaks: Math.max(ground.creaks, over.creaks),
    ledge: over.ledge ?? ground.ledge,
    stairs: over.stairs ?? ground.stairs,
    puddle: ground.puddle || over.puddle,
    water: ground.water || over.water,
    raised: ground.raised || over.raised,
  };
}

function draw(id: string, map: GameMap, tileset: Tileset): Chart | undefined {
  const ground = readLayer(map.ground).rows;
  const foreground = readLayer(map.foreground).rows;
  const places = new Map<string, Spot>();
  const stars: Cell[] = [];
  const tiles = ground.map((row, y) =>
    row.split('').map((symbol, x) => {
      const key = foreground[y]?.[x] ?? BARE;
      const place = map.places[key];
      if (place) places.set(key, { ...place, key, x, y });
      const under = tileset[symbol];
      const over = place || key === BARE ? undefined : tileset[key];
      if (over?.star) stars.push({ x, y });
      return under && over ? merge(under, over) : under;
    }),
  );
  const entrance = places.get(map.entrance);
  if (!entrance) return undefined;
  const size = { width: ground[0]?.length ?? 0, height: ground.length };
  return { id, name: map.name, dark: map.dark, ...size, entrance, places, stars, tileAt: ({ x, y }) => tiles[y]?.[x] };
}

// By tileset too, because a server's pack can replace the tileset of a map that every server shares.
const charts = new WeakMap<GameMap, WeakMap<Tileset, Chart | undefined>>();

/** The chart of a map: the same object for as long as the map and its tileset are the same. */
export function chartOf(content: Pick<Content, 'maps' | 'tilesets'>, id: string): Chart | undefined {
  const map = content.maps.get(id);
  const tileset = map && content.tilesets.get(map.tileset);
  if (!map || !tileset) return undefined;
  return charts
    .getOrInsertComputed(map, () => new WeakMap())
    .getOrInsertComputed(tileset, () => draw(id, map, tileset));
}
