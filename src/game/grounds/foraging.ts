// Foraging: the best plants grow deepest, each pick is riskier than the last, and a mishap spills the apron.
import type { Thicket } from '../../store/schema/grounds.ts';
import { type Activity, type Turn, tell } from '../core/context.ts';
import { byWorth, describe, type ItemView } from '../core/items.ts';
import type { Offer } from '../core/offers.ts';
import { back } from '../core/stack.ts';
import { did } from '../goals/deeds.ts';
import { knownRecipes } from './cookbook.ts';
import { provisionsOf, type Stowed, stow } from './larder.ts';
import { drawFrom, type Effort, exerting, type PatchView, rambleOf, type Visit, viewPatch } from './ramble.ts';

const SPRIGS = 5;

export interface Sprig {
  /** From 1, the nearest. */
  tag: number;
  item: ItemView;
  /** How many the player has already, and what they know to make of it. */
  owned: number;
  goesIn: string[];
  pick?: Effort;
}

export interface ForagingView extends PatchView {
  kind: 'foraging';
  sprigs: Sprig[];
  apron: ItemView[];
  keep?: Offer;
  /** Only with an empty apron. */
  back?: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    foraging: { state: Visit<'foraging'>; view: ForagingView };
  }
  interface Events {
    foraged: { kept: Stowed[] };
    spilled: { mishap: string; lost: string[] };
  }
}

export function freshThicket(turn: Turn, loot: string): Thicket {
  const sprigs = drawFrom(turn, loot, SPRIGS).map((item) => ({ item, picked: false }));
  return { sprigs: byWorth(turn, sprigs).reverse() };
}

export const foraging: Activity<'foraging'> = {
  present(turn, { id, patch }, offer) {
    const ramble = rambleOf(turn);
    const exert = exerting(turn, ramble, offer);
    const { sprigs } = ramble.pursuits.thickets[id] ?? { sprigs: [] };
    const { puff, perDepth, perPick } = turn.content.balance.foraging;
    const [provisions, recipes] = [provisionsOf(turn), knownRecipes(turn)];
    const apron = sprigs.filter(({ picked }) => picked).map((sprig) => describe(turn, sprig));
    const moveAlong = (): void => {
      ramble.pursuits.thickets[id] = freshThicket(turn, patch.loot);
    };
    const keep = (): void => {
      const items = sprigs.filter(({ picked }) => picked).map(({ item }) => item);
      tell(turn, { type: 'foraged', kept: items.map((item) => stow(turn, item, 'gathering')) });
      for (const item of items) did(turn, 'forage', item);
      moveAlong();
    };

    const growing = sprigs.flatMap((sprig, depth): Sprig[] => {
      if (sprig.picked) return [];
      const fails = Math.min(depth * perDepth + apron.length * perPick, 95);
      const pick = exert({ id: `pick-${depth + 1}`, puff: apron.length === 0 ? puff : 0, fails }, (spilled) => {
        sprig.picked = true;
        if (spilled) {
          tell(turn, { type: 'spilled', mishap: patch.mishap, lost: apron.map(({ name }) => name) });
          moveAlong();
        } else if (sprigs.every(({ picked }) => picked)) keep();
      });
      const goesIn = recipes
        .filter(([, { needs }]) => Object.hasOwn(needs, sprig.item))
        .map(([, { makes }]) => describe(turn, { item: makes }).name);
      const owned = provisions.get(sprig.item)?.length ?? 0;
      return [{ tag: depth + 1, item: describe(turn, sprig), owned, goesIn, pick }];
    });
    return {
      kind: 'foraging',
      ...viewPatch(turn, ramble, patch, puff),
      sprigs: growing,
      apron,
      keep: apron.length > 0 ? exert({ id: 'keep' }, keep) : undefined,
      back: apron.length > 0 ? undefined : offer('back', () => back(turn)),
    };
  },
};
