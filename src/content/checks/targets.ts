// A raid's target fits its map. That map's own checks prove that the guard can walk from any place on it to any other.
import { chartOf } from '../chart.ts';
import { type Fault, quote } from '../problem.ts';
import type { Draft } from './draft.ts';
import { checkPlaceKey } from './maps.ts';

export function* checkTargets({ content }: Draft): Generator<Fault> {
  for (const [id, target] of content.targets) {
    const at = ['targets', id];
    const chart = chartOf(content, target.map);
    const taken = new Map([[content.maps.get(target.map)?.entrance, 'the entrance']]);
    for (const list of ['rooms', 'chests'] as const) {
      for (const [index, { place }] of target[list].entries()) {
        const path = [...at, list, index, 'place'];
        yield* checkPlaceKey(content, target.map, place, path);
        const own = `${list}[${index}]`;
        const first = taken.getOrInsert(place, own);
        const spot = chart?.places.get(place);
        if (first !== own) yield { path, message: `${first} is at ${quote(place)} too; give each its own place` };
        else if (list === 'chests' && spot && chart?.tileAt(spot)?.raised === false) {
          yield { path, message: `a chest stands on a raised tile, and the place ${quote(place)} is not on one` };
        }
      }
    }

    const path = [...at, 'guard', 'patrol'];
    const stops = new Set(target.guard.patrol);
    for (const key of stops) yield* checkPlaceKey(content, target.map, key, path);
    if (stops.size < 2)
      yield { path, message: `a patrol needs two different places (found ${quote(target.guard.patrol)})` };
  }
}
