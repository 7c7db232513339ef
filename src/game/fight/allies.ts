// Hired hands in a fight, each of whom weighs it up afresh every round.
import type { Face } from '../../content/schema/people.ts';
import type { Hand, HandState } from '../../content/schema/raids.ts';
import { sackOf } from '../core/containers.ts';
import { type Turn, tell } from '../core/context.ts';
import { itemOf } from '../core/items.ts';
import { mint } from '../core/ledger.ts';
import type { Offer } from '../core/offers.ts';
import { saveTurn } from '../core/turn.ts';
import { shareFood, tidySack } from '../hands/habits.ts';
import { CALM, stateFor } from '../hands/mind.ts';
import { lineOf, openHand } from '../hands/party.ts';
import { type Brawl, blowAgainst } from './blows.ts';
import { changeHealth, type Health, healthOf, isBetterWeapon } from './body.ts';

type Ally = Brawl['allies'][number];

export interface AllyView extends Health {
  name: string;
  face: Face;
  state?: HandState;
  out?: Ally['out'];
  /** Friendly fire is on, and is the only thing that stops one who is edging away. */
  strike?: Offer;
}

function eachAlly<T>(turn: Turn, brawl: Brawl, work: (ally: Ally, hand: Hand, own: Turn) => T): T[] {
  return brawl.allies.flatMap((ally) => {
    const hand = turn.content.hands.get(ally.id);
    return hand ? [work(ally, hand, openHand(turn, turn.player.id, ally.id))] : [];
  });
}

export function viewAllies(turn: Turn, brawl: Brawl, offerStrike: (id: string) => Offer | undefined): AllyView[] {
  return eachAlly(turn, brawl, ({ id, state, out }, { name, face }, own) => {
    const { health, full } = healthOf(own);
    return {
      name,
      face,
      state,
      out,
      full,
      health: out === 'down' ? 0 : health,
      strike: out ? undefined : offerStrike(id),
    };
  });
}

function hurt(turn: Turn, ally: Ally, hand: Hand, force: number, by?: string): void {
  const own = openHand(turn, turn.player.id, ally.id);
  const damage = Math.max(force - own.content.balance.fight.armour, 0);
  if (damage >= healthOf(own).health) ally.out = 'down';
  changeHealth(own, -damage);
  saveTurn(own);
  tell(turn, { type: 'blow', by, at: hand.name, damage, how: 'hit' });
}

export function strikeAlly(turn: Turn, brawl: Brawl, id: string): void {
  const [ally, hand] = [brawl.allies.find((each) => each.id === id) as Ally, turn.content.hands.get(id) as Hand];
  hurt(turn, ally, hand, turn.chance.within(turn.content.balance.fight.damage));
  ally.cowed = true;
  tell(turn, lineOf(turn, hand, 'struck'));
}

/** Returns those who have put themselves within the foe's reach. One who would flee takes a round to reach the door. */
export function alliesAct(turn: Turn, brawl: Brawl): { suffer(force: number): void }[] {
  const acts = eachAlly(turn, brawl, (ally, hand, own) => {
    if (ally.out || brawl.health === 0) return [];
    const { health, full } = healthOf(own);
    const loot = Math.max(0, ...Object.keys(brawl.foe.drops).map((item) => itemOf(turn, { item }).value)) / 3;
    const situation = { ...CALM, cornered: true, loot, foes: ally.cowed ? 0 : 1, wounds: 1 - health / full };
    const state = stateFor(situation, hand);
    if (state !== ally.state) tell(turn, lineOf(turn, hand, state));
    else if (state === 'flee') ally.out = 'fled';
    ally.state = state;
    for (const line of shareFood(own, hand, turn)) tell(turn, line);
    if (state !== 'fight') return [];
    const damage = turn.chance.within(blowAgainst(own, brawl));
    brawl.health = Math.max(brawl.health - damage, 0);
    tell(turn, { type: 'blow', by: hand.name, at: brawl.name, damage, how: 'hit' });
    return [{ suffer: (force: number) => hurt(turn, ally, hand, force, brawl.name) }];
  });
  return acts.flat();
}

/** They take a better weapon, or food. Returns the spoils that nobody wants. */
export function alliesLoot(turn: Turn, brawl: Brawl): string[] {
  const left = brawl.spoils.splice(0);
  eachAlly(turn, brawl, (ally, hand, own) => {
    const index = ally.out
      ? -1
      : left.findIndex((item) => isBetterWeapon(own, { item }) || itemOf(own, { item }).heals);
    for (const item of index < 0 ? [] : left.splice(index, 1)) mint(own, item, sackOf(own), 'spoils');
    for (const line of tidySack(own, hand)) tell(turn, line);
    saveTurn(own);
  });
  return left;
}
