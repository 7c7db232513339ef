import { records } from '../../store/queries.ts';
import { players } from '../../store/schema/core.ts';
import { addContainer } from './containers.ts';
import type { Player, Turn, World } from './context.ts';
import { openPurse } from './ledger.ts';
import { loadStack, saveStack } from './stack.ts';

export const allPlayers = records(players);

function hire(world: World, id: string): Player {
  const candles = world.content.balance.candles.kept;
  const fresh = { revision: 0, news: [], candlesAt: 0, suspicion: 0, missedSince: null };
  const player = allPlayers.add(world.db, {
    id,
    ...fresh,
    candles,
    prologue: 'welcome',
    shift: false,
    playedAt: world.now,
  });
  openPurse(world, id);
  addContainer(world, { playerId: id, role: 'sack' });
  return player;
}

/** Whoever comes for the first time is taken on. */
export function openTurn(world: World, playerId: string): Turn {
  const player = allPlayers.find(world.db, playerId) ?? hire(world, playerId);
  return { ...world, player, stack: loadStack(world.db, playerId), news: [] };
}

/** The time since which the player has missed things, if they have been gone for a game day or have news waiting. */
export function awaySince({ player, inn, now }: Turn): number | null {
  return player.missedSince ?? (now - player.playedAt >= inn.dayLength ? player.playedAt : null);
}

/** Saves what the turn changed, and makes every earlier control stale. */
export function closeTurn(turn: Turn): void {
  turn.player.revision += 1;
  turn.player.news = turn.news;
  allPlayers.save(turn.db, turn.player);
  saveStack(turn);
}
