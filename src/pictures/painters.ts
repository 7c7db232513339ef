// How each kind of scene is painted, and on which frame.
import type { Recipe } from './frame.ts';
import type { Pen } from './kit/pen.ts';
import type { Scene } from './scene.ts';
import { bedside } from './scenes/bedside/bedside.ts';
import { collection } from './scenes/collection.ts';
import { commonRoom } from './scenes/common-room/common-room.ts';
import { fence } from './scenes/fence.ts';
import { fight } from './scenes/fight/fight.ts';
import { graph, sheetFor } from './scenes/graph/graph.ts';
import { cooking } from './scenes/grounds/cooking.ts';
import { fishing } from './scenes/grounds/fishing.ts';
import { foraging } from './scenes/grounds/foraging.ts';
import { hunting } from './scenes/grounds/hunting.ts';
import { inn } from './scenes/inn/inn.ts';
import { kitchen } from './scenes/kitchen.ts';
import { landing } from './scenes/landing/landing.ts';
import { map } from './scenes/map/map.ts';
import { pile } from './scenes/pile/pile.ts';
import { ring } from './scenes/ring.ts';
import { showcase } from './scenes/showcase.ts';
import { spoils } from './scenes/spoils/spoils.ts';
import { talk } from './scenes/talk/talk.ts';
import { watchman } from './scenes/watchman.ts';

type Painter<S extends Scene> = Omit<Recipe, 'paint' | 'shape'> & {
  shape: Recipe['shape'] | ((scene: S) => Recipe['shape']);
  paint: (pen: Pen, scene: S) => void;
};

export const PAINTERS: { [S in Scene as S['kind']]: Painter<S> } = {
  pile: { shape: 'tall', paint: pile },
  bedside: { shape: 'tall', paint: bedside },
  collection: { shape: 'tall', paint: collection, best: 0.7 },
  ring: { shape: 'tall', paint: ring },
  landing: { shape: 'tall', paint: landing, best: 0.7 },
  watchman: { shape: 'tall', paint: watchman },
  fence: { shape: 'tall', paint: fence },
  kitchen: { shape: 'low', paint: kitchen },
  inn: { shape: 'low', paint: inn },
  talk: { shape: 'low', paint: talk },
  'common-room': { shape: 'tall', paint: commonRoom, best: 0.7 },
  map: { shape: 'tall', paint: map, best: 0.7 },
  fight: { shape: 'tall', paint: fight },
  fishing: { shape: 'low', paint: fishing },
  foraging: { shape: 'low', paint: foraging },
  hunting: { shape: 'low', paint: hunting },
  cooking: { shape: 'low', paint: cooking },
  showcase: { shape: 'low', paint: showcase },
  graph: { shape: sheetFor, paint: graph, best: 0.7 },
  spoils: { shape: 'tall', paint: spoils, best: 0.7 },
};

/** In plain light it is always day. The screen's text still tells the hour. */
function byDay(scene: Scene): Scene {
  if (scene.kind === 'map') return { ...scene, night: false };
  return 'phase' in scene ? { ...scene, phase: 'day' } : scene;
}

export function recipeFor(scene: Scene): Recipe {
  const { paint, shape, ...rest } = PAINTERS[scene.kind] as Painter<Scene>;
  return {
    ...rest,
    shape: typeof shape === 'string' ? shape : shape(scene),
    paint: (pen) => paint(pen, pen.plain ? byDay(scene) : scene),
  };
}
