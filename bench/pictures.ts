// Drawing and encoding each kind of scene, turn about with @napi-rs/canvas drawing the same from ready sprites.
import { setImmediate } from 'node:timers/promises';
import { qualitiesFor } from '../src/pictures/frame.ts';
import { draw } from '../src/pictures/index.ts';
import { PAINTERS, recipeFor } from '../src/pictures/painters.ts';
import type { Scene } from '../src/pictures/scene.ts';
import { rehearse } from './peer.ts';
import { scenesOfPlay } from './scenes.ts';
import { rounded, Timings } from './timing.ts';

const CLICKS = 5000;
/** Readying the peer is slow, so only so many of each kind are compared. */
const COMPARED = 15;

/** Counts the processor's time, which unlike the clock's does not grow when the machine is busy with other work. */
class Costs extends Timings {
  override time<T>(name: string, work: () => T): T {
    const start = process.cpuUsage();
    const result = work();
    const { user, system } = process.cpuUsage(start);
    this.add(name, (user + system) / 1000);
    return result;
  }
}

const [played, ready, jpeg, png] = [new Costs(), new Costs(), new Costs(), new Costs()];

/** The peer is spared a second try when its first is over 80 KB. */
async function compare(scene: Scene): Promise<void> {
  const recipe = recipeFor(scene);
  const [compose, [quality = 1]] = [await rehearse(recipe), qualitiesFor(recipe)];
  // Skia decodes an image when it first stamps it.
  compose().encodeSync('jpeg');
  jpeg.time(scene.kind, () => compose().encodeSync('jpeg', 100 * quality));
  png.time(scene.kind, () => compose().encodeSync('png'));
  draw(scene);
  ready.time(scene.kind, () => draw(scene));
  await setImmediate();
}

export async function run(): Promise<void> {
  const [scenes, largest] = [[...scenesOfPlay(Date.now(), CLICKS)], new Map<string, number>()];
  const kinds = Map.groupBy(scenes, ({ kind }): string => kind);
  const spread = (all: Scene[]): Scene[] => all.filter((_, i) => i % Math.ceil(all.length / COMPARED) === 0);
  const compared = new Set([...kinds.values()].flatMap(spread));
  for (const scene of scenes) {
    const { length } = played.time(scene.kind, () => draw(scene));
    largest.set(scene.kind, Math.max(largest.get(scene.kind) ?? 0, length));
    if (compared.has(scene)) await compare(scene);
  }
  played.print(
    'Pictures, in processor time: in play, painting new sprites as they come; then with both sides’ sprites ready',
    (kind) => ({
      'most KB': Math.ceil((largest.get(kind) ?? 0) / 1000),
      '× JPEG': rounded(jpeg.median(kind) / played.median(kind)),
      '× PNG': rounded(png.median(kind) / played.median(kind)),
      ready: rounded(ready.median(kind)),
      'peer, JPEG': rounded(jpeg.median(kind)),
      'ready × JPEG': rounded(jpeg.median(kind) / ready.median(kind)),
      'ready × PNG': rounded(png.median(kind) / ready.median(kind)),
    }),
  );
  const unseen = Object.keys(PAINTERS).filter((kind) => !kinds.has(kind));
  if (unseen.length > 0) console.log(`This game never came to: ${unseen.join(', ')}`);
}
