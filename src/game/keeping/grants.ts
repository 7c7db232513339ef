// An admin's giving and taking. Neither is a move of the player's, so their controls stay good.
import { PURSE_CEILING } from '../../store/schema/core.ts';
import { sackOf, type Thing } from '../core/containers.ts';
import type { Turn, World } from '../core/context.ts';
import { coinsOf, mint, pay, save, savingsOf } from '../core/ledger.ts';
import { saveTurn } from '../core/turn.ts';
import { unequip, wornBy } from '../fight/body.ts';
import { belongings, giveUp, roomInSack } from '../loot/handling.ts';
import { containersOf } from './erasing.ts';
import { type Choice, Objection } from './objection.ts';

export const COINS = 'coins';
export const MOST_GRANTED = PURSE_CEILING;

export function goodsIn({ content }: World): Choice[] {
  return [{ id: COINS, name: 'coins' }, ...content.items.entries().map(([id, { name }]) => ({ id, name }))];
}

function checkQuantity(quantity: number): void {
  if (!Number.isInteger(quantity) || quantity < 1 || quantity > MOST_GRANTED) throw new Objection({ type: 'quantity' });
}

export function give(turn: Turn, item: string, quantity: number): void {
  checkQuantity(quantity);
  const { content, player } = turn;
  if (item === COINS) {
    const room = PURSE_CEILING - coinsOf(turn, player.id);
    if (quantity > room) throw new Objection({ type: 'purse-full', room });
    pay(turn, player.id, quantity, 'admin');
    return;
  }
  const room = content.items.get(item)?.story ? content.balance.sack.holds : roomInSack(turn);
  if (quantity > room) throw new Objection({ type: 'sack-full', room });
  for (let made = 0; made < quantity; made++) mint(turn, item, sackOf(turn), 'admin');
}

/** The purse first, and then the bank. */
function takeCoins(turn: Turn, quantity: number): void {
  const { id } = turn.player;
  const [purse, savings] = [coinsOf(turn, id), savingsOf(turn, id)];
  if (quantity > purse + savings) throw new Objection({ type: 'too-few', has: purse + savings });
  const fromBank = Math.max(quantity - purse, 0);
  pay(turn, id, fromBank - quantity, 'admin');
  save(turn, id, -fromBank);
  pay(turn, id, -fromBank, 'admin');
}

/** The sack first, and then wherever else they keep things. What is in a bag comes before the bag. */
function holdings(turn: Turn): Thing[] {
  const elsewhere = containersOf(turn, turn.player.id).filter(({ role }) => role !== 'sack');
  return [sackOf(turn), ...elsewhere].flatMap((container) => belongings(turn, container).reverse());
}

export function take(turn: Turn, item: string, quantity: number): void {
  checkQuantity(quantity);
  if (item === COINS) {
    takeCoins(turn, quantity);
    return;
  }
  const found = holdings(turn).filter((thing) => thing.item === item);
  if (quantity > found.length) throw new Objection({ type: 'too-few', has: found.length });
  for (const thing of found.slice(0, quantity)) {
    if (wornBy(turn).some(({ id }) => id === thing.id)) unequip(turn, thing);
    giveUp(turn, thing, 'admin');
  }
  saveTurn(turn);
}
