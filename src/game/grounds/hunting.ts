// Hunting: sizing up what haunts a place, and paying in puff for the fight.

import type { Range } from '../../content/schema/basics.ts';
import type { Activity } from '../core/context.ts';
import { itemOf } from '../core/items.ts';
import type { Offer } from '../core/offers.ts';
import { back } from '../core/stack.ts';
import { type Health, healthOf } from '../fight/body.ts';
import { startFight } from '../fight/fight.ts';
import { partyOf } from '../hands/party.ts';
import { stolenGoods } from '../loot/handling.ts';
import { type Effort, exerting, type PatchView, rambleOf, type Visit, viewPatch } from './ramble.ts';

interface Strength {
  health: number;
  damage: Range;
  armour: number;
}

export interface Quarry extends Strength {
  name: string;
  icon: string;
  colour: string;
  drops: { name: string; odds: number }[];
  challenge?: Effort;
}

export interface HuntingView extends PatchView {
  kind: 'hunting';
  foes: Quarry[];
  you: Strength & Health;
  party: string[];
  /** How many stolen things a beating would cost. */
  atStake: number;
  back: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    hunting: { state: Visit<'hunting'>; view: HuntingView };
  }
}

export const hunting: Activity<'hunting'> = {
  present(turn, { patch }, offer) {
    const [ramble, party] = [rambleOf(turn), partyOf(turn)];
    const exert = exerting(turn, ramble, offer);
    const foes = patch.foes.flatMap(({ foe: id, puff }): Quarry[] => {
      const foe = turn.content.foes.get(id);
      if (!foe) return [];
      const { name, icon, colour, health, damage, armour } = foe;
      const drops = Object.entries(foe.drops).map(([item, odds]) => ({ name: itemOf(turn, { item }).name, odds }));
      const challenge = exert({ id: `challenge-${id}`, puff }, () => {
        back(turn);
        startFight(turn, id, party);
      });
      return [{ name, icon, colour, health, damage, armour, drops, challenge }];
    });
    const { damage, armour } = turn.content.balance.fight;
    return {
      kind: 'hunting',
      ...viewPatch(turn, ramble, patch, Math.min(...patch.foes.map(({ puff }) => puff))),
      foes,
      you: { ...healthOf(turn), damage, armour },
      party: party.map((id) => turn.content.hands.get(id)?.name ?? id),
      atStake: stolenGoods(turn).length,
      back: offer('back', () => back(turn)),
    };
  },
};
