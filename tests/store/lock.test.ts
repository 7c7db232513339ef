import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { lock } from '../../src/store/lock.ts';
import { holds, overlap } from '../../src/store/shards.ts';
import { scratch } from './scratch.ts';

test('two sets of shards overlap exactly when some server is in both', () => {
  const shards = fc
    .integer({ min: 1, max: 12 })
    .chain((count) =>
      fc.record({ count: fc.constant(count), ids: fc.uniqueArray(fc.nat(count - 1), { maxLength: 3 }) }),
    );
  const servers = Array.from({ length: 144 }, (_, i) => `${(2n ** 40n + BigInt(i)) << 22n}`);
  fc.assert(
    fc.property(shards, shards, (a, b) => overlap(a, b) === servers.some((id) => holds(a, id) && holds(b, id))),
  );
});

test('a lock refuses its own inns under another count, allows the rest, and keeps nothing after a refusal', () => {
  const folder = scratch();
  const odd = lock(folder, { ids: [1], count: 2 });
  expect(lock(folder, { ids: [2, 3], count: 4 })).toBeUndefined();
  using even = lock(folder, { ids: [0, 2], count: 4 });
  expect(even).toBeDefined();
  odd[Symbol.dispose]();
  using successor = lock(folder, { ids: [3], count: 4 });
  expect(successor).toBeDefined();
});
