import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { gather } from '../../simulation/raids.ts';
import { screenOf } from '../../src/screens/index.ts';
import { contentWith, controlsOf, innWith, servant } from '../support/talk.ts';

const content = contentWith();
const LEAVING = /^(kitchen|back|landing|sack)$/;

const interleavings = fc.record({
  seed: fc.noBias(fc.nat()),
  target: fc.constantFrom(...content.targets.keys()),
  hands: fc.subarray([...content.hands.keys()], { maxLength: 2 }),
  clicks: fc.array(fc.noBias(fc.tuple(fc.nat(), fc.nat(), fc.nat(99))), { minLength: 220, maxLength: 220 }),
});

test('six raiders clicking in any order, on panels however old, lose and duplicate nothing', async () => {
  const refusals = new Set();
  const property = fc.property(interleavings, ({ seed, target, hands, clicks }) => {
    using inn = innWith(content, seed);
    const crew = Array.from({ length: 6 - hands.length }, (_, i) => servant(inn, String(i + 1)));
    const seats = crew.map(({ seat }) => seat);
    const id = gather(seats, { target, hands });
    for (const seat of seats) seat.look();
    for (const [who, what, whim] of clicks) {
      if (whim < 2) inn.now += 100_000;
      const seat = seats[who % seats.length];
      const { view, offers } = seat.report;
      if (view.kind === 'recap') continue;
      const staying = offers.filter(({ id }) => !LEAVING.test(id));
      // Most of them crowd into the first room, where they can get in each other's way.
      const crowding = whim > 30 && view.place?.doors ? [view.place.doors[0].enter].filter(Boolean) : [];
      const choices = [crowding, whim > 10 ? staying : [], offers].find(({ length }) => length > 0);
      const offer = choices[what % choices.length];
      const report = seat.make(offer);
      refusals.add(report.refused);
      const [was, is] = [view, report.view].map(({ place }) => place?.at === 'danger');
      if (is && !was) expect([report.refused, offer.risk.waking + offer.risk.watchman > 0]).toEqual([undefined, true]);
      const buttons = controlsOf({ rows: screenOf(report).rows });
      expect(buttons.map(({ label }) => label).filter(({ length }) => length > 34)).toEqual([]);
    }
    expect(inn.audit()).toEqual([]);
    inn.now += 16 * 60_000;
    const [paid, sold, left] = inn.tend(({ db: { $client: sqlite } }) =>
      [
        "select total(quantity) from ledger where reason = 'share'",
        "select json_group_array(asset) from ledger where reason = 'sale' and thing_id is not null",
        `select (select count(*) from containers where crew_id = ${id}) + (select count(*) from outings)`,
      ].map((query) => sqlite.prepare(query).pluck().get()),
    );
    const worth = JSON.parse(sold).reduce((sum, item) => sum + content.items.get(item).value, 0);
    expect([paid, left, inn.audit()]).toEqual([worth, 0, []]);
  });
  await fc.assert(property, { seed: 4, numRuns: 6, endOnFailure: true });
  expect([...refusals]).toEqual(expect.arrayContaining(['gone', 'riskier', 'stale']));
});
