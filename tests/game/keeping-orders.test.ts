import { afterEach, beforeEach, expect, test } from 'vitest';
import { save } from '../../src/game/core/ledger.ts';
import { equip } from '../../src/game/fight/body.ts';
import { give, take } from '../../src/game/keeping/grants.ts';
import { summonsIn } from '../../src/game/keeping/summons.ts';
import { lodgers } from '../../src/game/world/guests.ts';
import { dump } from '../support/wander.ts';
import { innOfTraders } from './keeping-inn.ts';

let inn: ReturnType<typeof innOfTraders>;

beforeEach(() => {
  inn = innOfTraders();
});

afterEach(() => {
  expect(inn.audit()).toEqual([]);
  inn[Symbol.dispose]();
});

test.each([0, -1, 1.5, Number.NaN, 1e15])('a quantity of %s is refused', (quantity) => {
  const before = dump(inn);
  for (const order of [give, take])
    for (const item of ['coins', 'cheese'])
      expect(() => inn.ann.act((turn) => order(turn, item, quantity))).toThrow('quantity');
  expect(dump(inn)).toBe(before);
});

test('taking reaches the bank, and what is worn', () => {
  const { ann } = inn;
  const gear = inn.tend(({ content }) => [...content.items].find(([, item]) => item.gear)[0]);
  const [worn] = ann.give(gear);
  ann.earn(30);
  ann.act((turn) => {
    equip(turn, worn);
    save(turn, ann.id, 20);
    take(turn, gear, 1);
    take(turn, 'coins', 25);
    expect(turn.player.gear).toBe('');
    expect(() => take(turn, 'coins', 6)).toThrow(expect.objectContaining({ grounds: { type: 'too-few', has: 5 } }));
  });
});

test('named guests check in until the house holds nobody else', () => {
  inn.tend((world) => {
    const guests = summonsIn(world).filter(({ sort }) => sort === 'guest');
    const refusals = guests.flatMap((guest) => {
      try {
        guest.serve();
        return [];
      } catch (error) {
        return [error.grounds.type];
      }
    });
    expect(refusals).toContain('already');
    expect(lodgers(world).filter(({ person }) => person)).toHaveLength(Math.min(guests.length, 8));
  });
});
