import { expect, test } from 'vitest';
import { PHASES, PLACES } from '../../src/content/schema/basics.ts';
import { draw } from '../../src/pictures/index.ts';
import { leastChange } from './pixels.ts';
import { faces, looks, MOODS, samples } from './samples.ts';

const scene = samples['talk-calm'];
const warmed = (level, full = 5) => ({ warmth: { level, full } });

test.each([
  ['moods, even behind a beard', MOODS.map((mood) => ({ speaker: { face: faces[0], mood } }))],
  ['faces', faces.map((face) => ({ speaker: { face, mood: 'calm' } }))],
  ['objects', looks.slice(0, 3).map((speaker) => ({ speaker }))],
  ['places and hours', PLACES.flatMap((place) => PHASES.map((phase) => ({ place, phase })))],
])('%s are told apart at a glance', async (_, changes) => {
  expect(await leastChange(scene, changes)).toBeGreaterThan(2000);
});

test('each heart won shows, and so does having none to win', async () => {
  const changes = [{ warmth: undefined }, ...[0, 1, 2, 3, 4, 5].map((level) => warmed(level))];
  expect(await leastChange(scene, changes)).toBeGreaterThan(400);
});

test.each([
  ['above full', warmed(9), warmed(5)],
  ['below nothing', warmed(-2), warmed(0)],
  ['on a long scale', warmed(50, 100), warmed(3, 6)],
])('warmth %s stays on its plaque', (_, odd, plain) => {
  expect(draw({ ...scene, ...odd }).equals(draw({ ...scene, ...plain }))).toBe(true);
});
