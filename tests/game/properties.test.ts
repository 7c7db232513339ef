import { expect, test } from 'vitest';
import { loadShipped } from '../../src/content/load.ts';
import { translate } from '../../src/discord/translate.ts';
import { screenOf } from '../../src/screens/index.ts';
import { controlsOf } from '../support/talk.ts';
import { dump, holdsInPlay } from '../support/wander.ts';

test('nothing is made or lost outside the ledger, and depth never drifts', async () => {
  let clicks = 0;
  await holdsInPlay((seat, offer, table) => {
    seat.make(offer);
    if (++clicks % 10 === 0) expect(table.audit()).toEqual([]);
  });
});

test('a doubled click, and any other control of the old screen, changes nothing', async () => {
  await holdsInPlay(
    (seat, offer, table) => {
      const { revision, offers } = seat.report;
      if (seat.make(offer).refused) return;
      const before = dump(table);
      for (const old of [offer, offers.at(-1)]) {
        expect(seat.visit((session) => session.make({ ...old, revision })).refused).toBe('stale');
      }
      expect(dump(table)).toBe(before);
    },
    { runs: 2 },
  );
});

test('every screen has a way on, and each of its moves is legal', async () => {
  await holdsInPlay((seat, offer) => {
    const report = seat.make(offer);
    expect(report.refused).toBeUndefined();
    const screen = screenOf(report);
    const moves = controlsOf(screen).filter(({ action }) => 'id' in action);
    expect(moves).not.toEqual([]);
    for (const { action } of moves) expect(report.offers).toContainEqual({ id: action.id, risk: action.risk });
    const sent = JSON.stringify(translate(screen, () => Buffer.alloc(0)).components);
    expect(sent).not.toMatch(/undefined|NaN|\[object|\{(name|room|item|worth)\}/);
  });
});

test('the odds rolled never exceed the odds quoted', async () => {
  const tally = { quoted: 0, variance: 0, happened: 0 };
  await holdsInPlay(
    (seat, offer) => {
      const { news, view } = seat.make(offer);
      const woke = news.some(({ type }) => type === 'woke');
      if (offer.risk.waking === 0) expect(woke).toBe(false);
      if (offer.risk.watchman === 0) expect(view.place?.watchman).toBeUndefined();
      const odds = offer.risk.waking / 100;
      tally.quoted += odds;
      tally.variance += odds * (1 - odds);
      tally.happened += Number(woke);
    },
    { runs: 16 },
  );
  expect(tally.happened).toBeGreaterThan(5);
  expect(tally.happened).toBeLessThan(tally.quoted + 3 * Math.sqrt(tally.variance));
});

const UNSEEN = `
  select t.id from things t join containers c on c.id = t.container_id left join guests g on g.id = c.guest_id
  where not t.known and case c.role
    when 'neck' then not c.open when 'pillow' then not c.open
    when 'finger' then g.bed ->> 'blanket' < 2 when 'fist' then g.bed ->> 'blanket' < 3
    else c.role in ('inside', 'under-bed') end`;

test('a screen is the same, in its text, ids and scene, whatever the hidden things are', async () => {
  const shipped = loadShipped();
  const doubles = [...shipped.items].map(([id, item]) => [
    `other-${id}`,
    { ...item, name: 'impostor', look: 'Not what it was.', icon: 'ace', value: 999, colour: '#123456' },
  ]);
  const content = { ...shipped, items: new Map([...shipped.items, ...doubles]) };
  let swapped = 0;
  await holdsInPlay(
    (seat, offer) => {
      seat.make(offer);
      seat.visit((session) => {
        const sqlite = session.world.db.$client;
        // A secret is allowed to name what is hidden.
        sqlite.exec('savepoint trial; delete from secrets');
        const before = screenOf(session.look());
        swapped += sqlite.prepare(`update things set item = 'other-' || item where id in (${UNSEEN})`).run().changes;
        expect(screenOf(session.look())).toEqual(before);
        sqlite.exec('rollback to trial; release trial');
      });
    },
    { content, runs: 4 },
  );
  expect(swapped).toBeGreaterThan(0);
});
