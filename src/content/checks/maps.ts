// Every map can be walked, leads to places that exist, and has the rooms that the game needs of it.
import { chartOf } from '../chart.ts';
import { BEDROOMS, UPSTAIRS, WINGS } from '../content.ts';
import { didYouMean, type Fault, type Path, quote } from '../problem.ts';
import type { GameMap } from '../schema/maps.ts';
import type { Draft } from './draft.ts';
import { drawingOf } from './drawing.ts';
import { checkMarks, checkShape, checkTiles } from './map-layers.ts';
import { checkWays } from './map-ways.ts';

type Content = Draft['content'];

export function* checkMaps({ content }: Draft): Generator<Fault> {
  for (const [id, map] of content.maps) {
    const at = ['maps', id];
    yield* checkPlaceKey(content, id, map.entrance, [...at, 'entrance']);
    for (const [key, { to }] of Object.entries(map.places)) {
      if (to) yield* checkPlaceKey(content, to.map, to.place, [...at, 'places', key, 'to', 'place']);
    }
    if (id === UPSTAIRS) yield* checkRooms(map, [...at, 'places']);
    yield* checkDrawing(content, id, map);
  }
}

/** Passes over a map that is itself unknown or faulty. */
export function* checkPlaceKey({ maps }: Content, id: string, key: string, path: Path): Generator<Fault> {
  const places = maps.get(id)?.places;
  if (!places || places[key]) return;
  const known = Object.keys(places).join(' ') || 'none';
  yield { path, message: `there is no place ${quote(key)} on the map ${quote(id)}; it has ${known}` };
}

function* checkRooms({ places }: GameMap, at: Path): Generator<Fault> {
  const rooms = [...BEDROOMS, ...WINGS];
  const missing = new Set(rooms);
  for (const [key, { room }] of Object.entries(places)) {
    if (room === undefined || missing.delete(room)) continue;
    const message = rooms.includes(room)
      ? `another place is the room ${quote(room)} too; keep one of the two`
      : `there is no room ${quote(room)}${didYouMean(room, WINGS) || `; the rooms are ${rooms.join(', ')}`}`;
    yield { path: [...at, key, 'room'], message };
  }
  for (const room of missing) yield { path: at, message: `the game needs a place here with room = ${quote(room)}` };
}

/** Ways are traced only across layers with no faults, since one wrong tile can cut off half a map. */
function* checkDrawing(content: Content, id: string, map: GameMap): Generator<Fault> {
  const drawing = drawingOf(id, map);
  const tileset = content.tilesets.get(map.tileset);
  const faults = [
    ...checkShape(drawing),
    ...(tileset ? [...checkTiles(drawing, map, tileset), ...checkMarks(drawing, map, tileset, ['maps', id])] : []),
  ];
  yield* faults;
  const chart = faults.length === 0 && chartOf(content, id);
  if (chart) yield* checkWays(chart, drawing, content.balance?.walking.sight);
}
