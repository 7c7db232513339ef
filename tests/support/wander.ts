// Random play by several players, for the property tests.
import * as fc from 'fast-check';
import { LEAVING } from '../../bench/whim.ts';
import { Table } from '../../simulation/table.ts';

const PAUSES = [60_000, 16 * 60_000, 30 * 60_000, 7 * 3_600_000];

export const wanderings = fc.record({
  seed: fc.noBias(fc.nat()),
  steps: fc.array(fc.noBias(fc.tuple(fc.nat(), fc.nat(), fc.nat())), { minLength: 250, maxLength: 250 }),
});

/** `step` is given a player and the move that they have picked, and must make it. Returns what `verify` then finds. */
export function wander({ seed, steps }, step, { content = undefined, players = 3 } = {}) {
  using table = new Table(seed, content);
  const seats = Array.from({ length: players }, (_, i) => table.seat(String(i + 1)));
  for (const [who, what, whim] of steps) {
    if (whim % 60 === 0) table.now += PAUSES[what % PAUSES.length];
    const seat = seats[who % seats.length];
    const { offers } = seat.look();
    const staying = offers.filter(({ id }) => !LEAVING.test(id));
    const choices = staying.length > 0 && whim % 4 > 0 ? staying : offers;
    step(seat, choices[what % choices.length], table);
  }
  return table.audit();
}

export function holdsInPlay(step, { runs = 6, ...options } = {}) {
  const property = fc.property(wanderings, (wandering) => {
    const faults = wander(wandering, step, options);
    if (faults.length > 0) throw new Error(faults.join('\n'));
  });
  return fc.assert(property, { seed: 7, numRuns: runs, endOnFailure: true });
}

/** Every row of every table. */
export function dump(table, except = []) {
  return table.tend(({ db: { $client: sqlite } }) => {
    const names = sqlite.prepare("select name from sqlite_schema where type = 'table'").pluck().all();
    const kept = names.filter((name) => !except.includes(name));
    return JSON.stringify(kept.map((name) => [name, sqlite.prepare(`select * from ${name}`).raw().all()]));
  });
}
