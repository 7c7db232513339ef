// The landing before an outing. Looking at the doors is free: the candle is lit at the first one.

import { sackOf, sizeOf } from '../core/containers.ts';
import type { Activity } from '../core/context.ts';
import type { Offer } from '../core/offers.ts';
import { back, goTo } from '../core/stack.ts';
import { ensureMarks } from '../world/bedrooms.ts';
import { addCandles, type CandlesView, candlesOf } from '../world/candles.ts';
import { type ClockView, viewClock } from '../world/clock.ts';
import { type Secret, secretsOf } from '../world/secrets.ts';
import { type Door, entryId, viewDoors } from './doors.ts';
import { setOut } from './outing.ts';

export interface LandingView {
  kind: 'landing';
  clock: ClockView;
  candles: CandlesView;
  doors: Door[];
  secrets: Secret[];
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
    const sack = { count: sizeOf(turn, sackOf(turn).id), holds: turn.content.balance.sack.holds };
    const doors = viewDoors(turn, clock.phase, (guest) => {
      if (candles.count === 0) return undefined;
      return offer(entryId(guest), () => {
        back(turn);
        addCandles(turn, -1);
        setOut(turn, guest, { practice: false });
      });
    });
    const fence = sack.count > 0 ? offer('fence', () => goTo(turn, 'fence')) : undefined;
    return {
      kind: 'landing',
      clock,
      candles,
      doors,
      secrets: secretsOf(turn),
      sack,
      fence,
      back: offer('back', () => back(turn)),
    };
  },
};
