import { records } from '../../store/queries.ts';
import { conversations, players } from '../../store/schema/core.ts';
import { addContainer } from './containers.ts';
import type { Frame, Player, Turn, World } from './context.ts';
import { remind } from './deadlines.ts';
import { setsIn } from './items.ts';
import { openPurse } from './ledger.ts';
import { activityOf, lapse } from './stack.ts';
import { inForce, type Modifiers } from './tuning.ts';
import { wordsIn } from './words.ts';

export const allPlayers = records(players);

const allConversations = records(conversations);

function heldBy(turn: Turn): string | undefined {
  const frame = turn.stack.at(-1);
  return frame && activityOf(turn, frame).holds?.(frame.state);
}

function takeOn(world: World, id: string, employer: string | null): Player {
  const player = allPlayers.add(world.db, {
    id,
    employer,
    revision: 0,
    stack: [],
    lapsing: false,
    news: [],
    playedAt: world.now,
    missedSince: null,
    candles: world.content.balance.candles.kept,
    candlesAt: 0,
    suspicion: 0,
    shift: false as const,
    gear: '',
    party: '',
    boosts: '',
    settings: '',
    wounds: 0,
    woundedOn: 0,
    prologue: employer === null ? 'welcome' : 'done',
  });
  openPurse(world, id);
  addContainer(world, { playerId: id, role: 'sack' });
  return player;
}

/** Works out the balance numbers afresh, from what the player wears, has used and is doing. */
export function retune(turn: Turn): void {
  const { player, stack, content } = turn;
  const tables: Modifiers[] = [];
  if (player.gear !== '' || player.boosts !== '') {
    const gear = wordsIn(player.gear);
    const worn = [...gear.map((id) => content.items.get(id)?.gear), ...setsIn(turn, gear)];
    const used = wordsIn(player.boosts).map((id) => content.items.get(id)?.use);
    for (const each of [...worn, ...used]) tables.push(each?.modifiers ?? {});
  }
  for (const frame of stack) tables.push(...(activityOf(turn, frame).modifiers?.(frame.state) ?? []));
  turn.content = inForce(content, turn.inn, tables);
}

/** Whoever comes for the first time is taken on. */
export function openTurn(world: World, playerId: string, employer?: string): Turn {
  const player = allPlayers.find(world.db, playerId) ?? takeOn(world, playerId, employer ?? null);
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
  retune(turn);
  return turn;
}

/** The time since which the player has missed things, if they have been gone for a game day or have news waiting. */
export function awaySince({ player, inn, now }: Turn): number | null {
  return player.missedSince ?? (now - player.playedAt >= inn.dayLength ? player.playedAt : null);
}

/** Every move gives the whole stack longer. A hired hand stays for as long as their employer does. */
function lapsesAt(turn: Turn): number | undefined {
  const patient = turn.player.employer !== null || turn.stack.every((frame) => activityOf(turn, frame).patient);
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
  retune(turn);
  saveTurn(turn);
}

/** Settles all that a player is doing, as a move of theirs. */
export function walkAway(turn: Turn): void {
  lapse(turn);
  closeTurn(turn);
  for (const listener of turn.rules.afterMove) listener(turn);
}

export function lapseIfIdle(world: World, playerId: string): void {
  const turn = openTurn(world, playerId);
  turn.player.lapsing = false;
  if ((lapsesAt(turn) ?? Infinity) > world.now) saveTurn(turn);
  else walkAway(turn);
}
