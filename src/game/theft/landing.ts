// The landing before an outing. Looking at the doors is free: the candle is lit at the first one.

import type { Activity } from '../core/context.ts';
import type { Offer } from '../core/offers.ts';
import { back, goTo } from '../core/stack.ts';
import { partyOf } from '../hands/party.ts';
import { sackLoad } from '../loot/handling.ts';
import { ensureMarks } from '../world/bedrooms.ts';
import { addCandles, type CandlesView, candlesOf } from '../world/candles.ts';
import { type ClockView, viewClock } from '../world/clock.ts';
import { type Secret, secretsOf } from '../world/secrets.ts';
import { type Door, viewDoors } from './doors.ts';
import { setOut } from './setting-out.ts';

export interface LandingView {
  kind: 'landing';
  clock: ClockView;
  candles: CandlesView;
  doors: Door[];
  secrets: Secret[];
  /** The hired hands who will come too. */
  party: string[];
  sack: { count: number; holds: number };
  fence?: Offer;
  back: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    landing: { state: object; view: LandingView };
  }
}

export const landing: Activity<'landing'> = {
  arrive: ensureMarks,
  present(turn, _state, offer) {
    const [clock, candles] = [viewClock(turn.inn), candlesOf(turn)];
    const sack = { count: sackLoad(turn), holds: turn.content.balance.sack.holds };
    const doors = viewDoors(turn, clock, (guest) => {
      const creepIn = (): void => {
        back(turn);
        addCandles(turn, -1);
        setOut(turn, guest, { practice: false });
      };
      return candles.count > 0 ? { enter: offer(`enter-${guest.id}`, creepIn) } : {};
    });
    const fence = sack.count > 0 ? offer('fence', () => goTo(turn, 'fence')) : undefined;
    return {
      kind: 'landing',
      clock,
      candles,
      doors,
      secrets: secretsOf(turn),
      party: partyOf(turn).flatMap((id) => turn.content.hands.get(id)?.name ?? []),
      sack,
      fence,
      back: offer('back', () => back(turn)),
    };
  },
};
