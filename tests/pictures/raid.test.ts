import { describe, expect, test } from 'vitest';
import { INTENTS, ROLES } from '../../src/content/schema/raids.ts';
import { draw } from '../../src/pictures/index.ts';
import { leastChange } from './pixels.ts';
import { FATES, raidSamples } from './raid-samples.ts';
import { faces, looks } from './samples.ts';

describe('a fight', () => {
  const scene = raidSamples['fight-ready'];
  const foe = (change) => ({ foe: { ...scene.foe, ...change } });
  const you = (change) => ({ you: { ...scene.you, ...change } });
  const stances = [{}, ...INTENTS.map((intent) => ({ intent })), { health: 0 }];

  test.each([
    ['someone', { face: faces[0] }],
    ['something', looks[3]],
  ])('shows at a glance what %s is about to do', async (_, portrait) => {
    expect(
      await leastChange(
        scene,
        stances.map((stance) => foe({ ...stance, portrait })),
      ),
    ).toBeGreaterThan(20_000);
  });

  test.each([
    ["the foe's health", [10, 9, 1].map((health) => foe({ health }))],
    ["the player's health", [12, 11, 1, 0].map((health) => you({ health }))],
    ['the weapon', [undefined, looks[5], { ...looks[5], icon: 'no-such-icon' }].map((weapon) => you({ weapon }))],
    ["an ally's health", [8, 2, 0].map((health) => ({ allies: [{ portrait: { face: faces[2] }, health, full: 8 }] }))],
    ['the place', [{ outdoors: true }, { outdoors: false }]],
  ])('shows %s', async (_, changes) => {
    expect(await leastChange(scene, changes)).toBeGreaterThan(100);
  });

  test('shows a foe who is past beaten as merely beaten, whatever they meant to do', () => {
    const beaten = draw({ ...scene, ...foe({ health: 0 }) });
    expect(draw({ ...scene, ...foe({ health: -4, intent: 'swing' }) }).equals(beaten)).toBe(true);
  });
});

describe('the spoils', () => {
  const scene = raidSamples['spoils-six'];
  const last = (change) => ({ crew: scene.crew.with(5, { ...scene.crew[5], ...change }) });

  test.each([
    ["a player's fate", FATES.map((fate) => last({ fate })), 1500],
    ["a hired hand's fate", FATES.map((fate) => last({ fate, face: faces[0] })), 1500],
    ['a role', ROLES.map((role) => last({ role })), 100],
    ['a share', [0, 12, 99_999].map((share) => last({ share })), 100],
    ['who was noisiest', [true, false].map((noisiest) => last({ noisiest })), 1000],
    ['the crew', [1, 2, 3, 4, 5, 6].map((size) => ({ crew: scene.crew.slice(0, size) })), 5000],
    ['the haul', [0, 1, 6, 13].map((size) => ({ haul: scene.haul.slice(0, size) })), 1000],
    ['the total', [0, 40, 41, 100_000].map((total) => ({ total })), 100],
  ])('show %s', async (_, changes, least) => {
    expect(await leastChange(scene, changes)).toBeGreaterThan(least);
  });
});
