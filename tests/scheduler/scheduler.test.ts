import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Scheduler } from '../../src/scheduler/scheduler.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

let calls: [string, number][];
let scheduler: Scheduler;

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  calls = [];
  scheduler = new Scheduler((innId) => calls.push([innId, Date.now()]), Date.now);
});

afterEach(() => vi.useRealTimers());

test('each inn is called once, on time, however often it asks and however far off that is', () => {
  const beyondSetTimeout = 2 ** 31 + 1;
  for (const innId of ['a', 'a', 'b']) scheduler.set(innId, 500);
  scheduler.set('c', beyondSetTimeout);
  vi.advanceTimersByTime(beyondSetTimeout + HOUR);
  expect(calls).toEqual([
    ['a', 500],
    ['b', 501], // The next turn of the event loop, which the fake clock counts as a millisecond.
    ['c', beyondSetTimeout],
  ]);
});

test.each([100, HOUR])('a new time of %i replaces the old', (at) => {
  scheduler.set('a', 500);
  scheduler.set('a', at);
  vi.runAllTimers();
  expect(calls).toEqual([['a', at]]);
});

test('a time already past is called at once, but not from inside the caller', () => {
  scheduler.set('a', -HOUR);
  expect(calls).toEqual([]);
  vi.advanceTimersByTime(0);
  expect(calls).toEqual([['a', 0]]);
});

test('null cancels one timer, and stopping cancels all', () => {
  for (const innId of ['a', 'b', 'c']) scheduler.set(innId, HOUR);
  scheduler.set('a', null);
  expect(vi.getTimerCount()).toBe(2);
  scheduler.stop();
  expect(vi.getTimerCount()).toBe(0);
});

test('a wall clock that jumps forward is noticed within a minute', () => {
  scheduler.set('a', 5 * HOUR);
  vi.setSystemTime(9 * HOUR);
  vi.advanceTimersByTime(MINUTE);
  expect(calls).toEqual([['a', 9 * HOUR + MINUTE]]);
});

test('a wall clock that is set back brings nothing early', () => {
  scheduler.set('a', 500);
  vi.setSystemTime(-HOUR);
  vi.runAllTimers();
  expect(calls).toEqual([['a', 500]]);
});

test('inns that are due together let other work in between, and one that is cancelled meanwhile is not called', async () => {
  vi.useRealTimers();
  const order = [];
  const busy = new Scheduler((innId) => {
    order.push(innId);
    setImmediate(() => order.push('click'));
    busy.set('d', null);
  }, Date.now);
  for (const innId of ['a', 'b', 'c', 'd']) busy.set(innId, 0);
  await expect.poll(() => order).toHaveLength(6);
  expect(order.filter((name) => name !== 'click')).toEqual(['a', 'b', 'c']);
  expect(order.indexOf('click')).toBeLessThan(order.indexOf('c'));
});
