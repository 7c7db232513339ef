// A floor in a picture and in words, and the controls for crossing it.
import { type Cell, type Chart, distance } from '../../content/chart.ts';
import type { FloorView, Going } from '../../game/house/floor.ts';
import type { MapScene, Signpost } from '../../pictures/scene.ts';
import type { Maybe } from '../screen.ts';
import { lookOf } from '../theft/frame.ts';

/** The most that a menu, and so a picture, has room to tag. */
export const MOST_SIGNPOSTS = 25;

export function floorScene(
  { chart, night, stars, things }: Omit<FloorView, 'at'>,
  more: Pick<MapScene, 'figures' | 'signposts'> & Partial<MapScene>,
): MapScene {
  const lying = things.map(({ x, y, item, raised }) => ({ ...lookOf(item), x, y, prize: raised }));
  return { kind: 'map', chart, night, stars, things: lying, prints: [], ahead: [], ...more };
}

export function signpost({ x, y }: Cell, tag: string, state: Signpost['state'] = 'plain'): Signpost {
  return { x, y, tag, state };
}

export const planOf = ({ name }: Chart): string => `A plan of ${name.replace(/^The /, 'the ')}`;

export function goingOf({ wet, ledge }: Going): Maybe<string> {
  return [ledge && 'down a drop', wet && 'through the wet'].filter(Boolean).join(', ') || undefined;
}

/** What a picture shows by position, for those who have pictures off. */
export function nearestPlace({ places }: Chart, cell: Cell): string {
  return (
    [...places.values()].filter((place) => !place.when).sort((a, b) => distance(a, cell) - distance(b, cell))[0]
      ?.name ?? 'the door'
  );
}
