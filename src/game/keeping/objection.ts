// Why an admin's order cannot be carried out. Each is found before anything has changed.
import { nearMiss } from '../../content/problem.ts';
import type { Turn, World } from '../core/context.ts';
import { allPlayers, openTurn } from '../core/turn.ts';

export type Grounds =
  | { type: 'bot' | 'quantity' | 'flag' | 'flag-player' | 'flag-area' | 'flag-npc' | 'house-full' }
  | { type: 'stranger'; playerId: string }
  | { type: 'unknown'; sort: 'item' | 'guest, person or event' | 'scope'; typed: string; near?: string }
  | { type: 'sack-full' | 'purse-full'; room: number }
  | { type: 'too-few'; has: number }
  | { type: 'already'; name: string };

export class Objection extends Error {
  readonly grounds: Grounds;

  constructor(grounds: Grounds) {
    super(`Objection: ${grounds.type}`);
    this.grounds = grounds;
  }
}

export interface Person {
  id: string;
  bot: boolean;
}

export function playerNamed(world: World, { id, bot }: Person): Turn {
  if (bot) throw new Objection({ type: 'bot' });
  if (!allPlayers.find(world.db, id)) throw new Objection({ type: 'stranger', playerId: id });
  return openTurn(world, id);
}

export interface Choice {
  id: string;
  name: string;
}

/** Autocomplete gives an id, but an admin may type anything. */
export function chosen<T extends Choice>(
  sort: Extract<Grounds, { type: 'unknown' }>['sort'],
  typed: string,
  among: T[],
): T {
  const wanted = typed.trim().toLowerCase();
  const found = among.find(({ id }) => id === wanted) ?? among.find(({ name }) => name.toLowerCase() === wanted);
  if (found) return found;
  const known = among.flatMap(({ id, name }) => [id, name]);
  throw new Objection({ type: 'unknown', sort, typed, near: nearMiss(wanted, known) });
}
