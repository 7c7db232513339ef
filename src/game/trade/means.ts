// What a player has to offer. Nothing that a newcomer is handed can be passed on, so a second account gains little.
import { isDeepStrictEqual } from 'node:util';
import type { Lot, Side } from '../../store/schema/trade.ts';
import { contentsOf, insideOf, sackOf, type Thing } from '../core/containers.ts';
import type { GameEvent, Turn } from '../core/context.ts';
import { clearFlag, hasFlag, setFlag } from '../core/flags.ts';
import { worthOf } from '../core/items.ts';
import { coinsOf } from '../core/ledger.ts';
import { barredUntil } from '../keeping/leavers.ts';
import { belongings, canPassOn } from '../loot/handling.ts';

/** The dot keeps content from naming it. */
const HAS_FLOAT = 'trade.float';

export interface Means {
  things: Thing[];
  coins: number;
  /** How much of the sack and of the purse must stay where it is. */
  kept: { things: number; coins: number };
  /** For someone who has deleted their data and come back: when they may give again. */
  barredUntil?: number;
}

/** What the prologue's bag was worth stays in the purse until its owner has stolen in earnest. */
export function followFloat(turn: Turn, event: GameEvent): void {
  if (event.type === 'outing-ended' && event.things > 0) (event.practice ? setFlag : clearFlag)(turn, HAS_FLOAT);
}

export function meansOf(turn: Turn): Means {
  const until = barredUntil(turn, turn.player.id);
  if (until !== undefined) return { things: [], coins: 0, kept: { things: 0, coins: 0 }, barredUntil: until };
  const [sack, purse] = [contentsOf(turn, sackOf(turn)), coinsOf(turn, turn.player.id)];
  const things = sack.filter((thing) => canPassOn(turn, thing));
  const float = hasFlag(turn, HAS_FLOAT) ? Math.min(worthOf(turn, turn.content.prologue.pile), purse) : 0;
  return { things, coins: purse - float, kept: { things: sack.length - things.length, coins: float } };
}

export function lotOf(turn: Turn, thing: Thing): Lot {
  const container = insideOf(turn, thing);
  const inside = container ? belongings(turn, container).map(({ id, item }) => ({ id, item })) : [];
  return { id: thing.id, item: thing.item, inside: inside.toSorted((a, b) => a.id - b.id) };
}

/** Strikes out whatever has been spent, sold or repacked since it was offered. Says whether anything had. */
export function trim(turn: Turn, side: Side): boolean {
  const means = meansOf(turn);
  const held = means.things.map((thing) => lotOf(turn, thing));
  const lots = side.lots.filter((lot) => held.some((other) => isDeepStrictEqual(lot, other)));
  const shrank = lots.length < side.lots.length || means.coins < side.coins;
  Object.assign(side, { lots, coins: Math.min(side.coins, means.coins) });
  return shrank;
}
