// Saves a played inn of today's format among the tests' fixtures, for every later release to open.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Whim } from '../bench/whim.ts';
import { chooserFor, goStealing } from '../simulation/outings.ts';
import { gather } from '../simulation/raids.ts';
import { type Seat, Table } from '../simulation/table.ts';
import { publish } from '../src/game/world/outbox.ts';
import { allMigrations } from '../src/store/migrate.ts';

const FOLDER = join(import.meta.dirname, '../tests/store/released');

using table = new Table(1);
const whim = new Whim(1);
const seats = Array.from({ length: 12 }, (_, i) => table.seat(`${i + 1}`));
table.tend((world) => publish(world, 'board', '1'));
for (const seat of seats) goStealing(seat, chooserFor('calculating'));

// Random play leaves people in the middle of all sorts of things. Two more are left in the middle of a raid.
for (let click = 0; click < 3000; click++) {
  const seat = whim.chance.pick(seats);
  table.now += 5000;
  seat.make(whim.pick(seat.look().offers, ({ id }) => id));
}
const raiders: Seat[] = [table.seat('13'), table.seat('14')];
gather(raiders, { target: 'toll-tower', hands: ['dobbin'] });
for (const raider of raiders) {
  const choose = chooserFor('careful');
  for (let click = 0; click < 6; click++) raider.make(choose(raider.look()));
}

mkdirSync(FOLDER, { recursive: true });
const bytes = table.inns.withInn('inn', (db) => db.$client.serialize());
writeFileSync(join(FOLDER, `format-${allMigrations().length}.sqlite.gz`), gzipSync(bytes, { level: 9 }), {
  flag: 'wx',
});
