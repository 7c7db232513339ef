import { records } from '../../store/queries.ts';
import { conversations, players } from '../../store/schema/core.ts';
import { addContainer } from './containers.ts';
import type { Frame, Player, Turn, World } from './context.ts';
import { remind } from './deadlines.ts';
import { openPurse } from './ledger.ts';
import { activityOf, lapse } from './stack.ts';

export const allPlayers = records(players);

const allConversations = records(conversations);

function heldBy(turn: Turn): string | undefined {
  const frame = turn.stack.at(-1);
  return frame && activityOf(turn, frame).holds?.(frame.state);
}

function hire(world: World, id: string): Player {
  const candles = world.content.balance.candles.kept;
  const fresh = { revision: 0, stack: [], lapsing: false, news: [], candlesAt: 0, suspicion: 0, missedSince: null };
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
  const { db, content, rules, now, chance, inn } = world;
  const turn: Turn = {
    db,
    content,
    rules,
    now,
    chance,
    inn,
    player,
    stack: player.stack as Frame[],
    news: [],
    held: undefined,
  };
  turn.held = heldBy(turn);
  return turn;
}

/** The time since which the player has missed things, if they have been gone for a game day or have news waiting. */
export function awaySince({ player, inn, now }: Turn): number | null {
  return player.missedSince ?? (now - player.playedAt >= inn.dayLength ? player.playedAt : null);
}

/** Every move gives the whole stack longer. */
function lapsesAt(turn: Turn): number | undefined {
  const patient = turn.stack.every((frame) => activityOf(turn, frame).patient);
  return patient ? undefined : turn.player.playedAt + turn.content.balance.clock.lapseMinutes * 60_000;
}

/** Saves what the turn changed. The controls on the player's screen stay good. */
export function saveTurn(turn: Turn): void {
  const { db, player } = turn;
  const [held, due] = [heldBy(turn), player.lapsing ? undefined : lapsesAt(turn)];
  if (held !== turn.held) allConversations.remove(db, player.id);
  if (held !== turn.held && held !== undefined) allConversations.add(db, { id: player.id, npc: held });
  turn.held = held;
  if (due !== undefined) remind(turn, 'lapse', player.id, due);
  player.lapsing ||= due !== undefined;
  allPlayers.save(db, player);
}

/** Saves what the turn changed, and makes every earlier control stale. */
export function closeTurn(turn: Turn): void {
  turn.player.revision += 1;
  turn.player.news = turn.news;
  saveTurn(turn);
}

export function lapseIfIdle(world: World, playerId: string): void {
  const turn = openTurn(world, playerId);
  turn.player.lapsing = false;
  if ((lapsesAt(turn) ?? Infinity) > world.now) {
    saveTurn(turn);
    return;
  }
  lapse(turn);
  closeTurn(turn);
}
