// What a hired hand does with things, whatever else they are up to. Each returns what is to be told of it.
import type { Hand } from '../../content/schema/raids.ts';
import { contentsOf, sackOf, type Thing } from '../core/containers.ts';
import type { GameEvent, Turn } from '../core/context.ts';
import { itemOf } from '../core/items.ts';
import { destroy, transfer } from '../core/ledger.ts';
import { equip, foodOf, healthOf, isBetterWeapon } from '../fight/body.ts';
import { sackHasRoom } from '../loot/handling.ts';
import { lineOf } from './party.ts';

type Line = GameEvent<'hand-says'>;

/** What is worth more than this would be missed from the haul. */
const POCKETABLE = 15;
/** Greed below this shares, and each point above it is a chance of pocketing. */
const MIDDLING_GREED = 5;
const ODDS_A_POINT = 8;
const BITES_KEPT = 2;

/** They wield the best weapon that they have. Of what is their own, they keep only a bite to eat. */
export function tidySack(own: Turn, hand: Hand): Line[] {
  const lines: Line[] = [];
  for (const thing of contentsOf(own, sackOf(own))) {
    if (!isBetterWeapon(own, thing)) continue;
    equip(own, thing);
    lines.push({
      type: 'hand-says',
      name: hand.name,
      text: `tries the weight of the ${itemOf(own, thing).name}, and keeps it`,
    });
  }
  const kept = foodOf(own)
    .filter((thing) => thing.outingId === null)
    .slice(0, BITES_KEPT);
  for (const thing of contentsOf(own, sackOf(own)))
    if (thing.outingId === null && !kept.some(({ id }) => id === thing.id)) destroy(own, thing, 'discard');
  return lines;
}

export function perhapsPocket(own: Turn, hand: Hand, thing: Thing): Line[] {
  const tempted =
    itemOf(own, thing).value <= POCKETABLE && own.chance.percent((hand.greed - MIDDLING_GREED) * ODDS_A_POINT);
  if (tempted) destroy(own, thing, 'pocketed');
  return tempted ? [lineOf(own, hand, 'pocket')] : [];
}

export function shareFood(own: Turn, hand: Hand, employer: Turn): Line[] {
  const { health, full } = healthOf(employer);
  const [food] = hand.greed < MIDDLING_GREED && health < full ? foodOf(own) : [];
  if (!food || foodOf(employer).length > 0 || !sackHasRoom(employer)) return [];
  transfer(own, food, sackOf(employer), 'gift');
  return [lineOf(own, hand, 'share')];
}
