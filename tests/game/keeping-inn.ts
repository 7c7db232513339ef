// An inn whose players have ids like Discord's, which is what erasing looks for.
import { Table } from '../../simulation/table.ts';
import { coinsOf, pay } from '../../src/game/core/ledger.ts';
import { tradeWith } from '../../src/game/trade/asking.ts';
import { screenOf } from '../../src/screens/index.ts';
import { player } from '../support/bedroom.ts';
import { textOf } from '../support/talk.ts';

export const idOf = (n) => `70000000000000000${n}`;

export function trader(table, n) {
  const id = idOf(n);
  const self = player(table, id);
  const attempt = (change) => self.seat.visit((session) => session.attempt(change));
  return Object.assign(self, {
    id,
    attempt,
    ask: (other, coins = undefined) => attempt((turn) => tradeWith(turn, { id: other.id, bot: false }, '1', coins)),
    /** The first move whose id begins so. */
    pick: (start) => self.do(self.seat.look().offers.find((each) => each.id.startsWith(start))?.id ?? start),
    earn: (coins) => self.act((turn) => pay(turn, id, coins, 'tip')),
    coins: () => table.tend((world) => coinsOf(world, id)),
    text: () => textOf(screenOf(self.seat.look())),
  });
}

export function innOfTraders(seed = 1) {
  const table = new Table(seed);
  const [ann, bob, cat] = [1, 2, 3].map((n) => trader(table, n));
  return Object.assign(table, { ann, bob, cat });
}

/** The tables that have the text anywhere in them. */
export function tablesWith(text, { db: { $client: sqlite } }) {
  const names = sqlite.prepare("select name from sqlite_schema where type = 'table'").pluck().all();
  return names.filter((name) => JSON.stringify(sqlite.prepare(`select * from "${name}"`).raw().all()).includes(text));
}
