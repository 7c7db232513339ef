// Fishing: choose a shadow by its size and its manner, then bring it in before the hook works loose.
import type { Item } from '../../content/schema/things.ts';
import type { Hooked, Water } from '../../store/schema/grounds.ts';
import { type Activity, type Turn, tell } from '../core/context.ts';
import { describe, type ItemView, itemOf } from '../core/items.ts';
import type { Offer } from '../core/offers.ts';
import { back } from '../core/stack.ts';
import { clamp } from '../core/sums.ts';
import { did } from '../goals/deeds.ts';
import { type Stowed, stow } from './larder.ts';
import {
  drawFrom,
  type Effort,
  type Exert,
  exerting,
  type PatchView,
  rambleOf,
  type Visit,
  viewPatch,
} from './ramble.ts';

const SHADOWS = 3;

type Pull = Offer & { yards: number };

export interface LineView {
  size: Item['size'];
  yards: number;
  /** How many more the hook will hold for. */
  pulls: number;
  running: boolean;
  /** Winding in, or letting it run. It is there only while the fish could still be landed afterwards. */
  ease?: Pull;
  heave?: Pull;
}

export interface FishingView extends PatchView {
  kind: 'fishing';
  /** Whatever is not a fish lies still, and so do some fish. */
  shadows: { size: Item['size']; still: boolean; cast?: Effort }[];
  line?: LineView;
  back: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    fishing: { state: Visit<'fishing'>; view: FishingView };
  }
  interface Events {
    landed: Stowed & { fish: boolean };
    'line-snapped': { item: ItemView };
  }
}

function isFish(turn: Turn, item: string): boolean {
  return itemOf(turn, { item }).shelf === 'fish';
}

export function freshWater(turn: Turn, loot: string): Water {
  const lies = (item: string): boolean =>
    !isFish(turn, item) || turn.chance.percent(turn.content.balance.fishing.basks);
  return { shadows: drawFrom(turn, loot, SHADOWS).map((item) => ({ item, still: lies(item) })) };
}

function land(turn: Turn, item: string): void {
  const fish = isFish(turn, item);
  tell(turn, { type: 'landed', ...stow(turn, item, 'gathering'), fish });
  if (fish) did(turn, 'fish', item);
}

function offerLine(turn: Turn, hooked: Hooked, exert: Exert, settle: () => void): LineView {
  const numbers = turn.content.balance.fishing;
  const { item, yards, running } = hooked;
  const { size, weight } = itemOf(turn, hooked);
  const pulls = Math.max(numbers.pulls - hooked.pulls, 1);
  const pull = (id: string, gain: number, fails: number): Pull | undefined => {
    const move = exert({ id, fails }, (snapped) => {
      if (snapped) tell(turn, { type: 'line-snapped', item: describe(turn, hooked) });
      else if (gain >= yards) land(turn, item);
      if (snapped || gain >= yards) return settle();
      hooked.yards -= gain;
      hooked.pulls += 1;
      if (gain === 0) hooked.runs += 1;
      hooked.running = gain > 0 && turn.chance.percent(numbers.runs);
    });
    return move && { ...move, yards: Math.min(gain, yards) };
  };
  const gently = running ? 0 : numbers.wind;
  const strain = Math.max(numbers.snaps[weight] - hooked.runs * numbers.tiring, 1);
  const snaps = clamp(strain * (running ? numbers.runFactor : 1), 1, 95);
  return {
    size,
    yards,
    pulls,
    running,
    ease: yards - gently <= (pulls - 1) * numbers.heave ? pull('ease', gently, 0) : undefined,
    heave: yards > gently ? pull('heave', numbers.heave, snaps) : undefined,
  };
}

export const fishing: Activity<'fishing'> = {
  present(turn, { id, patch }, offer) {
    const ramble = rambleOf(turn);
    const exert = exerting(turn, ramble, offer);
    const water = ramble.pursuits.waters[id] ?? { shadows: [] };
    const { puff, yards, runs } = turn.content.balance.fishing;
    // A splash scatters the rest.
    const settle = (): void => {
      ramble.pursuits.waters[id] = freshWater(turn, patch.loot);
    };
    const shadows = (water.hooked ? [] : water.shadows).map(({ item, still }, i) => {
      const { size } = itemOf(turn, { item });
      const cast = exert({ id: `cast-${i + 1}`, puff }, () => {
        if (isFish(turn, item)) {
          water.hooked = { item, yards: yards[size], pulls: 0, runs: 0, running: turn.chance.percent(runs) };
          return;
        }
        land(turn, item);
        settle();
      });
      return { size, still, cast };
    });
    return {
      kind: 'fishing',
      ...viewPatch(turn, ramble, patch, puff),
      shadows,
      line: water.hooked && offerLine(turn, water.hooked, exert, settle),
      back: offer('back', () => back(turn)),
    };
  },
};
