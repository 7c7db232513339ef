// A player's or a hired hand's own person: their health, what they wear and what they eat.
import type { Item } from '../../content/schema/things.ts';
import { contentsOf, ownContainer, sackOf, type Thing } from '../core/containers.ts';
import { type Turn, tell } from '../core/context.ts';
import { itemOf } from '../core/items.ts';
import { destroy, transfer } from '../core/ledger.ts';
import { clamp } from '../core/sums.ts';
import { retune } from '../core/turn.ts';
import { did } from '../goals/deeds.ts';
import { dayOf } from '../world/clock.ts';

declare module '../core/context.ts' {
  interface Events {
    ate: { name: string; healed: number };
    equipped: { name: string; on: boolean };
  }
}

export interface Health {
  health: number;
  full: number;
}

/** A night's rest mends everything, so wounds count only on the game day that they were got. */
export function healthOf({ player, inn, content }: Turn): Health {
  const full = content.balance.fight.health;
  return { health: Math.max(full - (player.woundedOn === dayOf(inn.tick) ? player.wounds : 0), 1), full };
}

/** Nobody is left with less than 1. Returns by how much it changed. */
export function changeHealth(turn: Turn, by: number): number {
  const { health, full } = healthOf(turn);
  const after = clamp(health + by, 1, full);
  Object.assign(turn.player, { wounds: full - after, woundedOn: dayOf(turn.inn.tick) });
  return after - health;
}

export function foodOf(turn: Turn): Thing[] {
  return contentsOf(turn, sackOf(turn)).filter((thing) => itemOf(turn, thing).heals && !itemOf(turn, thing).story);
}

export function eat(turn: Turn, food: Thing): void {
  const { name, heals = 0 } = itemOf(turn, food);
  destroy(turn, food, 'eating');
  tell(turn, { type: 'ate', name, healed: changeHealth(turn, heals) });
}

export function wornBy(turn: Turn): Thing[] {
  return turn.player.gear === '' ? [] : contentsOf(turn, ownContainer(turn, 'worn'));
}

export function wornIn(turn: Turn, slot: NonNullable<Item['gear']>['slot']): Thing | undefined {
  return wornBy(turn).find((thing) => itemOf(turn, thing).gear?.slot === slot);
}

/** The player's row lists what is worn, so that no click has to look it up. */
function noteGear(turn: Turn): void {
  turn.player.gear = contentsOf(turn, ownContainer(turn, 'worn'))
    .map((thing) => thing.item)
    .sort()
    .join(' ');
  retune(turn);
}

/** What was in that slot goes into the sack. */
export function equip(turn: Turn, thing: Thing): void {
  const { name, gear } = itemOf(turn, thing);
  const old = gear && wornIn(turn, gear.slot);
  if (old) transfer(turn, old, sackOf(turn), 'wearing');
  transfer(turn, thing, ownContainer(turn, 'worn'), 'wearing');
  noteGear(turn);
  tell(turn, { type: 'equipped', name, on: true });
  did(turn, 'equip', thing.item);
}

export function unequip(turn: Turn, thing: Thing): void {
  transfer(turn, thing, sackOf(turn), 'wearing');
  noteGear(turn);
  tell(turn, { type: 'equipped', name: itemOf(turn, thing).name, on: false });
}

/** Whether it would hit harder than what they wield. */
export function isBetterWeapon(turn: Turn, candidate: { item: string }): boolean {
  const edge = (thing?: { item: string }): number =>
    (thing && itemOf(turn, thing).gear?.modifiers['fight.damage']) ?? 0;
  return itemOf(turn, candidate).gear?.slot === 'weapon' && edge(candidate) > edge(wornIn(turn, 'weapon'));
}
