// What a hired hand does with things, whatever else they are up to. Each returns what is to be told of it.
import type { Hand } from '../../content/schema/raids.ts';
import { allThings, contentsOf, sackOf, type Thing } from '../core/containers.ts';
import type { GameEvent, Turn, World } from '../core/context.ts';
import { flagDay, setFlag } from '../core/flags.ts';
import { itemOf } from '../core/items.ts';
import { destroy, mint, transfer } from '../core/ledger.ts';
import { openTurn, saveTurn } from '../core/turn.ts';
import { equip, foodOf, healthOf, isBetterWeapon } from '../fight/body.ts';
import { sackHasRoom } from '../loot/handling.ts';
import { dayOf } from '../world/clock.ts';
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

function perhapsPocket(own: Turn, hand: Hand, thing: Thing): Line[] {
  const tempted =
    itemOf(own, thing).value <= POCKETABLE && own.chance.percent((hand.greed - MIDDLING_GREED) * ODDS_A_POINT);
  if (tempted) destroy(own, thing, 'pocketed');
  return tempted ? [lineOf(own, hand, 'pocket')] : [];
}

function unwrapSupper(own: Turn, { supper }: Hand): Thing | undefined {
  if (!supper || flagDay(own, 'supper') === dayOf(own.inn.tick)) return undefined;
  setFlag(own, 'supper');
  return mint(own, supper, sackOf(own), 'arrival');
}

/** With an employer who is hurt, and has nothing of their own to eat. */
export function shareFood(own: Turn, hand: Hand, employer: Turn): Line[] {
  const { health, full } = healthOf(employer);
  if (hand.greed >= MIDDLING_GREED || health === full || foodOf(employer).length > 0 || !sackHasRoom(employer))
    return [];
  const food = foodOf(own)[0] ?? unwrapSupper(own, hand);
  if (food) transfer(own, food, sackOf(employer), 'gift');
  return food ? [lineOf(own, hand, 'share')] : [];
}

export function afterTaking(world: World, hand: Hand, seatId: string): Line[] {
  const own = openTurn(world, seatId);
  const latest = contentsOf(own, sackOf(own)).at(-1);
  const lines = tidySack(own, hand);
  const loose = latest && allThings.find(world.db, latest.id);
  if (loose?.outingId) lines.push(...perhapsPocket(own, hand, loose));
  saveTurn(own);
  return lines;
}
