import type { Frame, System, Turn } from '../core/context.ts';
import { Refusal } from '../core/offers.ts';
import { divert } from '../core/stack.ts';
import { cooking } from './cooking.ts';
import { fishing, freshWater } from './fishing.ts';
import { foraging, freshThicket } from './foraging.ts';
import { hunting } from './hunting.ts';
import { rambleOf, saveRamble } from './ramble.ts';

/** A patch is stocked on the first visit, and is afterwards found as it was left. */
function gather(turn: Turn, id: string): void {
  const patch = turn.content.patches.get(id);
  if (!patch) throw new Refusal('gone');
  const ramble = rambleOf(turn);
  const { waters, thickets } = ramble.pursuits;
  if (patch.kind === 'fishing' && !waters[id]?.shadows?.length) waters[id] = freshWater(turn, patch.loot);
  if (patch.kind === 'foraging' && !thickets[id]?.sprigs?.length) thickets[id] = freshThicket(turn, patch.loot);
  saveRamble(turn, ramble);
  divert(turn, { kind: patch.kind, state: { id, patch } } as Frame);
}

export const grounds = {
  activities: { fishing, foraging, hunting, cooking },
  effects: { gather: { apply: gather } },
} satisfies System;
