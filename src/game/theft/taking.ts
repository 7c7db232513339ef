// Taking a thing, wherever it lies: what that asks of the thief, and putting it in the sack.
import type { MoveCost } from '../../content/schema/balance.ts';
import { sackOf, type Thing } from '../core/containers.ts';
import { type Turn, tell } from '../core/context.ts';
import { describe, materialOf } from '../core/items.ts';
import { transfer } from '../core/ledger.ts';
import { isKey } from '../loot/handling.ts';
import { storeOf } from '../raid/crew.ts';
import { type Effort, plus } from './odds.ts';
import type { Visit } from './prowl.ts';

/** However a prize is taken, it carries its own odds. */
export function effortFor(thing: Thing, cost: MoveCost): Effort {
  return { ...cost, odds: thing.odds };
}

/** Simply picking it up. */
export function liftEffort(turn: Turn, thing: Thing): Effort {
  const { take, prize } = turn.content.balance.moves;
  return effortFor(thing, thing.odds > 0 ? prize : plus(take, materialOf(turn, thing).cost));
}

export function soundOf(turn: Turn, thing: Thing, loud: boolean): string {
  return turn.chance.pick(materialOf(turn, thing)[loud ? 'loud' : 'quiet']);
}

/** `gave` names what was left in its place. In a crew, a key goes into the pouch that they share. */
export function pocket({ turn, thief, guest, crew }: Visit, thing: Thing, loud: boolean, gave?: string): void {
  const prize = thing.odds > 0;
  const key = crew && isKey(turn, thing);
  transfer(turn, thing, key ? storeOf(turn, crew, 'pouch') : sackOf(turn), 'theft', {
    outingId: thief.outingId,
    takenFrom: guest.id,
  });
  if (!thief.robbed.includes(guest.id)) thief.robbed.push(guest.id);
  tell(turn, {
    type: 'took',
    item: describe(turn, thing),
    prize,
    sound: soundOf(turn, thing, loud),
    gave,
    pouched: key || undefined,
    owned: thing.origin !== null || undefined,
  });
}
