// "While you were gone": one screen, however long it has been.
import type { Activity } from '../core/context.ts';
import type { Offer } from '../core/offers.ts';
import { awaySince } from '../core/turn.ts';
import { type InnView, viewInn } from '../world/board.ts';
import { type CandlesView, candlesOf } from '../world/candles.ts';
import { type Tiding, tidingsSince } from '../world/tidings.ts';

export interface AwayView {
  kind: 'away';
  inn: InnView;
  candles: CandlesView;
  own: Tiding[];
  public: Tiding[];
  done: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    away: { state: null; view: AwayView };
  }
}

export const away: Activity<'away'> = {
  present(turn, _state, offer) {
    const since = awaySince(turn) ?? turn.now;
    return {
      kind: 'away',
      inn: viewInn(turn),
      candles: candlesOf(turn),
      own: tidingsSince(turn, turn.player.id, since, 10),
      public: tidingsSince(turn, '', since, 4),
      done: offer('done', () => Object.assign(turn.player, { missedSince: null })),
    };
  },
};
