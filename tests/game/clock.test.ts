import { expect, test } from 'vitest';
import { Table } from '../../simulation/table.ts';
import { nextChange, skipTo } from '../../src/game/world/advance.ts';
import { viewBoard } from '../../src/game/world/board.ts';
import { lodgers } from '../../src/game/world/guests.ts';
import { player } from '../support/bedroom.ts';

const MINUTE = 60_000;
const DAY = 100 * MINUTE;
const clockOf = (table) => table.tend((world) => viewBoard(world).clock);

test('a day is a quarter daylight, a quarter evening and half night, and someone is always asleep', () => {
  using table = new Table(1);
  const ann = player(table);
  const seen = [];
  for (let step = 0; step < 8; step++) {
    expect(ann.view.inn.rooms.some(({ guest }) => guest?.asleep)).toBe(true);
    seen.push(clockOf(table).phase);
    table.now += DAY / 4;
  }
  expect(seen).toEqual(['night', 'night', 'day', 'evening', 'night', 'night', 'day', 'evening']);
});

test('turning the clock goes forward to the next start of a phase', () => {
  using table = new Table(1);
  table.tend((world) => skipTo(world, 'night'));
  expect(clockOf(table)).toMatchObject({ day: 2, phase: 'night', changesAt: table.now + DAY / 2 });
});

test('a wall clock that goes back does not bring a dawn twice', () => {
  using table = new Table(1);
  table.tend(() => {});
  table.now += DAY / 2;
  const morning = table.tend((world) => [world.inn.tick, world.inn.random, lodgers(world)]);
  for (const shift of [-DAY, DAY]) {
    table.now += shift;
    expect(table.tend((world) => [world.inn.tick, world.inn.random, lodgers(world)])).toEqual(morning);
  }
});

test('a candle comes each dusk, up to three', () => {
  using table = new Table(1);
  const ann = player(table);
  for (let outing = 0; outing < 3; outing++) ann.do(ann.seat.goTo('landing').view.doors[0].enter.id, 'kitchen', 'done');
  expect(ann.seat.goTo('landing').view.doors.filter((door) => door.enter)).toEqual([]);
  const counts = [0.5, 0.25, 5].map((days) => {
    table.now += days * DAY;
    return ann.seat.goTo('landing').view.candles.count;
  });
  expect(counts).toEqual([0, 1, 3]);
});

test('an inn that nobody plays goes dormant, and catches up on ten years in one small step', () => {
  using table = new Table(1);
  const ann = player(table);
  const entries = () => table.tend(({ db }) => db.$client.prepare('select count(*) from ledger').pluck().get());
  const founded = entries();
  table.now += 3 * DAY;
  expect(table.tend(nextChange)).toBeNull();
  table.now += 3650 * 24 * 60 * MINUTE;
  ann.seat.look();
  expect(entries()).toBeLessThan(founded * 12);
  expect(table.tend(nextChange)).toBeGreaterThan(table.now);
  expect(table.audit()).toEqual([]);
});
