// One round of a fight, and how the last one ends it.

import { type Turn, tell } from '../core/context.ts';
import { itemOf } from '../core/items.ts';
import { bestow } from '../core/language.ts';
import { giveUp, stolenGoods } from '../loot/handling.ts';
import { alliesAct } from './allies.ts';
import { type Brawl, blowAgainst, type Outcome } from './blows.ts';
import { changeHealth, healthOf } from './body.ts';

declare module '../core/context.ts' {
  interface Events {
    blow: { by?: string; at?: string; damage: number; how: 'hit' | 'miss' | 'parried' | 'riposte' };
    'fight-over': { outcome: Outcome; foe: string; lost: string[] };
  }
}

export function finish(turn: Turn, brawl: Brawl, outcome: Outcome): void {
  brawl.outcome = outcome;
  const atStake = outcome === 'beaten' && brawl.stakes === 'sack';
  const lost = atStake ? stolenGoods(turn) : [];
  for (const thing of lost) giveUp(turn, thing, 'forfeit');
  tell(turn, { type: 'fight-over', outcome, foe: brawl.id, lost: lost.map((thing) => itemOf(turn, thing).name) });
  if (outcome !== 'won') return;
  brawl.spoils = Object.entries(brawl.foe.drops).flatMap(([item, odds]) => (turn.chance.percent(odds) ? [item] : []));
  bestow(turn, brawl.foe.effects);
}

export function land(turn: Turn, brawl: Brawl, damage: number, how: 'hit' | 'riposte'): void {
  brawl.health = Math.max(brawl.health - damage, 0);
  tell(turn, { type: 'blow', at: brawl.name, damage, how });
}

/** The rest of a round, after the player's move: the allies, and then the foe. */
export function round(turn: Turn, brawl: Brawl, parrying = false): void {
  const { chance } = turn;
  const swinging = brawl.intent === 'swing';
  if (parrying && swinging) land(turn, brawl, blowAgainst(turn, brawl)[1], 'riposte');
  const exposed = alliesAct(turn, brawl);
  if (brawl.health > 0 && brawl.intent !== 'brace') {
    const force = chance.within(brawl.foe.damage) * (swinging ? 2 : 1);
    // A parry draws the blow.
    const ally = parrying ? undefined : chance.pick([undefined, ...exposed]);
    if (ally) ally.suffer(force);
    else {
      const damage = Math.max((parrying ? (swinging ? 0 : force >> 1) : force) - turn.content.balance.fight.armour, 0);
      const felled = damage >= healthOf(turn).health;
      changeHealth(turn, -damage);
      tell(turn, { type: 'blow', by: brawl.name, damage, how: parrying ? 'parried' : 'hit' });
      if (felled) finish(turn, brawl, 'beaten');
    }
  }
  if (brawl.health === 0) finish(turn, brawl, 'won');
  Object.assign(brawl, { intent: chance.pick(brawl.foe.intents), taunt: chance.pick(brawl.foe.taunts) });
}
