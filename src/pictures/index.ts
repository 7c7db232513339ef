// A scene in, a JPEG out. Whatever is slow to paint is kept as a sprite, so a picture is mostly stamped together.
import { picture } from './frame.ts';
import type { Scene } from './scene.ts';
import { bedside } from './scenes/bedside/bedside.ts';
import { collection } from './scenes/collection.ts';
import { commonRoom } from './scenes/common-room/common-room.ts';
import { fence } from './scenes/fence.ts';
import { fight } from './scenes/fight/fight.ts';
import { graph } from './scenes/graph/graph.ts';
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

/** The same scene always gives the same bytes, and never more than 80 KB of them. */
export function draw(scene: Scene): Buffer {
  switch (scene.kind) {
    case 'pile':
      return picture('tall', (pen) => pile(pen, scene));
    case 'bedside':
      return picture('tall', (pen) => bedside(pen, scene));
    case 'collection':
      return picture('tall', (pen) => collection(pen, scene), 0.7);
    case 'ring':
      return picture('tall', (pen) => ring(pen, scene));
    case 'landing':
      return picture('tall', (pen) => landing(pen, scene));
    case 'watchman':
      return picture('tall', (pen) => watchman(pen, scene));
    case 'fence':
      return picture('tall', (pen) => fence(pen, scene));
    case 'kitchen':
      return picture('low', (pen) => kitchen(pen, scene));
    case 'inn':
      return picture('low', (pen) => inn(pen, scene));
    case 'talk':
      return picture('low', (pen) => talk(pen, scene));
    case 'common-room':
      return picture('tall', (pen) => commonRoom(pen, scene), 0.7);
    case 'map':
      return picture('tall', (pen) => map(pen, scene), 0.7);
    case 'fight':
      return picture('tall', (pen) => fight(pen, scene));
    case 'fishing':
      return picture('low', (pen) => fishing(pen, scene));
    case 'foraging':
      return picture('low', (pen) => foraging(pen, scene));
    case 'hunting':
      return picture('low', (pen) => hunting(pen, scene));
    case 'cooking':
      return picture('low', (pen) => cooking(pen, scene));
    case 'showcase':
      return picture('low', (pen) => showcase(pen, scene));
    case 'graph':
      return picture('page', (pen) => graph(pen, scene), 0.7);
    case 'spoils':
      return picture('tall', (pen) => spoils(pen, scene), 0.7);
  }
}
