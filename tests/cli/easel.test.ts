import { expect, test } from 'vitest';
import { scenesOfPlay } from '../../bench/scenes.ts';
import { openEasel } from '../../src/cli/easel.ts';
import { draw } from '../../src/pictures/index.ts';
import { otherSamples } from '../pictures/other-samples.ts';
import { raidSamples } from '../pictures/raid-samples.ts';
import { samples } from '../pictures/samples.ts';

test('every kind of scene crosses to the drawing thread, and comes back as it would be drawn here', async () => {
  await using easel = openEasel();
  const all = [...Object.values({ ...samples, ...otherSamples, ...raidSamples }), ...scenesOfPlay(1, 300)];
  const scenes = [...Map.groupBy(all, ({ kind }) => kind).values()].flatMap((each) => [each[0], each.at(-1)]);
  const pictures = await Promise.all(scenes.map((scene) => easel.draw(scene, {})));
  expect(scenes.filter((scene, i) => !draw(scene).equals(pictures[i])).map(({ kind }) => kind)).toEqual([]);
}, 120_000);
