// Inns that have been played, made by the real rules and left in a folder for a bot to find.
import { Table } from '../simulation/table.ts';
import { copyTo } from '../src/store/files.ts';
import type { Inns } from '../src/store/inns.ts';
import { Whim } from './whim.ts';

const [HOUR, HISTORIES, MOVES] = [3_600_000, 10, 600];

/** Random play, a move every few seconds. */
export function playAtRandom(table: Table, playerIds: string[], moves: number, whim: Whim): void {
  const seats = playerIds.map((id) => table.seat(id));
  for (let move = 0; move < moves; move++) {
    table.now += 5000;
    const seat = whim.chance.pick(seats);
    seat.make(whim.pick(seat.look().offers, ({ id }) => id));
  }
}

/** Each was played yesterday and has gone dormant, so its next click opens it and turns its rooms over. */
export function leavePlayedInns(inns: Inns, innIds: string[], playerIds: string[]): void {
  for (const [seed, ids = []] of Map.groupBy(innIds, (_, i) => i % HISTORIES)) {
    using table = new Table(seed).hurry();
    table.now = Date.now() - 24 * HOUR;
    playAtRandom(table, playerIds, MOVES, new Whim(seed));
    table.now += 4 * HOUR;
    const { db, inn } = table.tend((world) => world);
    // No two servers keep the same hours.
    const shift = db.$client.prepare(`update inn set epoch = epoch - ${Math.floor(inn.dayLength / ids.length)}`);
    for (const id of ids) {
      shift.run();
      copyTo(db.$client, inns.path(id));
      inns.withInn(id, () => {});
    }
  }
  inns.close();
}
