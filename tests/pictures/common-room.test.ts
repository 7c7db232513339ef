import { describe, expect, test } from 'vitest';
import { PHASES } from '../../src/content/schema/basics.ts';
import { draw } from '../../src/pictures/index.ts';
import { steps } from '../../src/pictures/kit/paths.ts';
import { CORNERS, seating } from '../../src/pictures/scenes/common-room/seating.ts';
import { brightness, decoded, leastChange } from './pixels.ts';
import { company, samples } from './samples.ts';

const SUPPLIES = ['ale', 'stew', 'wood'];
const scene = samples['common-room-quiet'];
const plain = { talking: false, muttering: false, drunk: false, mark: false, wants: undefined };

describe('a change of state shows', () => {
  const holding = (supply, count) => ({ you: { corner: 'bar', holding: { supply, count } } });

  test.each([
    ['the hour', PHASES.map((phase) => ({ phase }))],
    ['the pot', [0, 1, 3, 6].map((left) => ({ pot: { left, full: 6 } }))],
    ['where the player is', [{ you: undefined }, ...CORNERS.map((corner) => ({ you: { corner } }))]],
    ['what they carry', [{ you: { corner: 'bar' } }, holding('ale', 2), ...SUPPLIES.map((one) => holding(one, 1))]],
  ])('%s', async (_, changes) => {
    expect(await leastChange(scene, changes)).toBeGreaterThan(100);
  });

  test.each([
    ['alone', company(0, 1, 0), 0],
    ['in the middle of a crush', company(14, 0, 0), 7],
  ])('a patron %s', async (_, patrons, at) => {
    const states = [
      {},
      ...['talking', 'muttering', 'drunk', 'mark'].map((flag) => ({ [flag]: true })),
      ...SUPPLIES.map((wants) => ({ wants })),
    ];
    const changes = states.map((state) => ({ patrons: patrons.with(at, { ...patrons[at], ...plain, ...state }) }));
    expect(await leastChange(scene, changes)).toBeGreaterThan(100);
  });

  test('a blazing fire lights the room', async () => {
    const [low, high] = await Promise.all([false, true].map((blazing) => decoded({ ...scene, blazing })));
    expect(brightness(high.all)).toBeGreaterThan(brightness(low.all) * 1.1);
  });
});

describe('seating', () => {
  const splits = steps(0, 15).flatMap((bar) =>
    steps(0, 15 - bar).flatMap((hearth) => steps(0, 15 - bar - hearth).map((tables) => [bar, hearth, tables])),
  );
  const seatsOf = ({ rows }) => rows.flatMap(({ seats }) => seats);

  test('keeps everyone in their own corner and clear of each other, however fourteen are split', () => {
    for (const split of splits) {
      const bays = seating(company(...split));
      expect(bays.map((bay) => seatsOf(bay).length)).toEqual(split);
      const strays = bays.flatMap((bay) =>
        seatsOf(bay).filter(({ x }) => Math.abs(x - bay.middle) > bay.width / 2 - 30),
      );
      const seats = bays.flatMap(seatsOf);
      const gaps = seats.flatMap((one, i) => seats.slice(i + 1).map(({ x, y }) => Math.hypot(x - one.x, y - one.y)));
      expect(strays, `${split}`).toEqual([]);
      expect(Math.min(...gaps), `${split}`).toBeGreaterThanOrEqual(66);
    }
  });

  test('goes by tag, whatever order the patrons are given in', () => {
    expect(draw({ ...scene, patrons: scene.patrons.toReversed() }).equals(draw(scene))).toBe(true);
  });
});
