// The conditions and effects that deal in fights, health, gear and hired hands.

import { type Conditions, type EffectTable, tell } from '../core/context.ts';
import { stopTalking } from '../core/stack.ts';
import { wordsIn } from '../core/words.ts';
import { dismiss, hire, partyOf } from '../hands/party.ts';
import { isEngaged } from '../world/seating.ts';
import { changeHealth } from './body.ts';
import { startFight } from './fight.ts';

export const fightConditions = {
  wears: ({ player }, items) => items.every((item) => wordsIn(player.gear).includes(item)),
  party: (turn, hand) => partyOf(turn).includes(hand),
} satisfies Partial<Conditions>;

export const fightEffects = {
  health: { apply: (turn, by) => tell(turn, { type: 'changed', what: 'health', by: changeHealth(turn, by) }) },
  dismiss: { apply: dismiss },
  hire: { apply: hire },
  fight: {
    lack: (turn, _, speaker) =>
      speaker && 'face' in speaker.portrait && isEngaged(turn, speaker.key) ? { engaged: true } : undefined,
    apply(turn, foe, speaker) {
      stopTalking(turn);
      startFight(turn, foe, partyOf(turn), speaker);
    },
  },
} satisfies Partial<EffectTable>;
