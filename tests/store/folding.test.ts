import { expect, test } from 'vitest';
import { playAtRandom } from '../../bench/played.ts';
import { Whim } from '../../bench/whim.ts';
import { Table } from '../../simulation/table.ts';
import { FOLD_EVERY, foldLedger, LEDGER_DAYS } from '../../src/game/core/folding.ts';
import { pay, save } from '../../src/game/core/ledger.ts';
import { deleteData } from '../../src/game/keeping/erasing.ts';
import { tablesWith } from '../game/keeping-inn.ts';

const DAY = 86_400_000;
const PLAYERS = ['100000000000000001', '100000000000000002', '100000000000000003'];

const ask = (table, query) => table.tend(({ db }) => db.$client.prepare(query).pluck().get());
const tamper = (table, statement) => table.tend(({ db }) => db.$client.exec(statement));
const entries = (table) => ask(table, 'select count(*) from ledger');

function played() {
  const table = new Table(1).hurry();
  playAtRandom(table, PLAYERS, 200, new Whim(1));
  table.tend((world) => {
    for (const id of PLAYERS) {
      pay(world, id, 50, 'admin');
      save(world, id, 20);
    }
  });
  return table;
}

function foldAll(table) {
  while (entries(table) > 0) table.tend((world) => foldLedger({ ...world, now: Infinity }));
}

test('under steady play the file stops growing, recent entries are kept, and the books balance', () => {
  using table = new Table(1).hurry();
  const whim = new Whim(1);
  const pages = Array.from({ length: 48 }, () => {
    playAtRandom(table, PLAYERS, 40, whim);
    table.now += DAY;
    return ask(table, 'select page_count from pragma_page_count');
  });
  expect(pages[47]).toBeLessThan(pages[23] * 1.2);
  expect((table.now - ask(table, 'select min(at) from ledger')) / DAY).toSatisfy(
    (days) => days > LEDGER_DAYS - 1 && days < LEDGER_DAYS + 2,
  );
  expect(table.audit()).toEqual([]);
}, 60_000);

test('a step is bounded, and leaves what is recent', () => {
  using table = played();
  const before = entries(table);
  table.tend((world) => foldLedger({ ...world, now: world.now + (LEDGER_DAYS - 1) * DAY }));
  expect(entries(table)).toBe(before);
  table.tend((world) => foldLedger({ ...world, now: world.now + (LEDGER_DAYS + 1) * DAY }));
  expect(entries(table)).toBe(before - 2 * FOLD_EVERY);
  expect(table.audit()).toEqual([]);
});

test.each([
  'update purses set coins = coins + 1',
  'update accounts set coins = coins + 1',
  "update things set item = 'forgery' where id = (select max(id) from things)",
  'delete from things where id = (select max(id) from things)',
])('tampering is caught, whether it comes before folding or after: %s', (statement) => {
  for (const steps of [
    [tamper, foldAll],
    [foldAll, tamper],
  ]) {
    using table = played();
    for (const step of steps) step(table, statement);
    expect(table.audit().join()).toMatch(/ledger|missing/);
  }
});

test('a broken history is still a fault once it is folded', () => {
  using table = played();
  tamper(table, "update ledger set source = 'container:0' where id = (select max(id) from ledger where thing_id)");
  foldAll(table);
  expect(table.audit().join()).toContain('opening balances');
});

test('erasing players takes their ids out of the opening balances', () => {
  using table = played();
  foldAll(table);
  for (const id of PLAYERS.slice(0, 2)) {
    expect(table.tend((world) => tablesWith(id, world))).toContain('openings');
    table.tend((world) => deleteData(world, id));
    expect(table.tend((world) => tablesWith(id, world))).toEqual([]);
  }
  expect(table.audit()).toEqual([]);
  foldAll(table);
  expect(table.audit()).toEqual([]);
  expect(ask(table, "select count(*) from openings where account like '%:0'")).toBe(0);
});
