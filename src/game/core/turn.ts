import { records } from '../../store/queries.ts';
import { players } from '../../store/schema/core.ts';
import { addContainer } from './containers.ts';
import type { Player, Turn, World } from './context.ts';
import { openPurse } from './ledger.ts';
import { loadStack, saveStack } from './stack.ts';

const roll = records(players);

function hire(world: World, id: string): Player {
  const candles = world.content.balance.candles.kept;
  const player = roll.add(world.db, { id, revision: 0, news: [], candles, candlesAt: 0, prologue: 'welcome' });
  openPurse(world, id);
  addContainer(world, { playerId: id, role: 'sack' });
  return player;
}

/** Whoever comes for the first time is taken on. */
export function openTurn(world: World, playerId: string): Turn {
  const player = roll.find(world.db, playerId) ?? hire(world, playerId);
  return { ...world, player, stack: loadStack(world.db, playerId), news: [] };
}

/** Saves what the turn changed, and makes every earlier control stale. */
export function closeTurn(turn: Turn): void {
  turn.player.revision += 1;
  turn.player.news = turn.news;
  roll.save(turn.db, turn.player);
  saveStack(turn);
}
