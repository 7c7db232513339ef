// An inn as large as they come, at its worst: every player has marks waiting, and none of its ledger is folded yet.
import { Table } from '../simulation/table.ts';
import { sackOf } from '../src/game/core/containers.ts';
import type { World } from '../src/game/core/context.ts';
import { setFlag } from '../src/game/core/flags.ts';
import { mint, pay } from '../src/game/core/ledger.ts';
import { closeTurn, openTurn } from '../src/game/core/turn.ts';
import { BOARDS, did } from '../src/game/goals/deeds.ts';
import { ensureMarks } from '../src/game/world/bedrooms.ts';
import { bondWith, saveBond } from '../src/game/world/bonds.ts';
import { keyOf } from '../src/game/world/cast.ts';
import { copyTo } from '../src/store/files.ts';
import { PLENTY } from './whim.ts';

const [YEAR, ENTRIES_EACH, THINGS_EACH] = [365 * 86_400_000, 200, 8];

/** Things that came and went, before anything that is there now. */
function writeHistory({ db, now }: World, entries: number): void {
  db.$client.exec(`
    with recursive counted(n) as (select 0 union all select n + 1 from counted where n + 1 < ${entries})
    insert into ledger select n - ${entries}, ${now - YEAR} + n * ${Math.floor(YEAR / entries)},
      iif(n % 2, 'departure', 'arrival'), 'tin-spoon', -1 - n / 2, 1,
      iif(n % 2, 'container:1', null), iif(n % 2, null, 'container:1') from counted`);
}

function settleIn(world: World, playerId: string, items: string[]): void {
  const { chance } = world;
  const turn = openTurn(world, playerId);
  Object.assign(turn.player, { prologue: 'done', playedAt: world.now, suspicion: chance.within([0, 10]) });
  pay(turn, playerId, chance.within([1, 500]), 'sale');
  for (let i = 0; i < THINGS_EACH; i++) mint(turn, chance.pick(items), sackOf(turn), 'found');
  for (const board of BOARDS) did(turn, board, undefined, chance.within([1, 1000]));
  for (const key of ['landlady', ...ensureMarks(turn).slice(0, 1).map(keyOf)]) {
    saveBond(turn, bondWith(turn, key));
    setFlag(turn, `${key}:met`);
  }
  closeTurn(turn);
}

export function leaveGrownInn(file: string, players: number): void {
  using table = new Table(1, PLENTY).hurry();
  table.now = Date.now();
  const items = [...PLENTY.items].flatMap(([id, { bundle, container }]) => (bundle || container ? [] : id));
  const db = table.tend((world) => {
    if (players > 0) writeHistory(world, players * ENTRIES_EACH);
    for (let i = 0; i < players; i++) settleIn(world, `${10n ** 17n + BigInt(i)}`, items);
    return world.db;
  });
  copyTo(db.$client, file);
}
