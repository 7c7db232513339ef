// The journal: what a player has found out, and every timer that runs for them.
import { type Activity, tell } from '../core/context.ts';
import type { Offer } from '../core/offers.ts';
import { back, goTo } from '../core/stack.ts';
import { momentsLeft } from '../evening/shift.ts';
import { type SuspicionView, viewSuspicion } from '../morning/suspicion.ts';
import { marksOf } from '../world/bedrooms.ts';
import { bondWith } from '../world/bonds.ts';
import { type CandlesView, candlesOf } from '../world/candles.ts';
import { keyOf } from '../world/cast.ts';
import { type ClockView, dueAt, morningOf, nextDusk, nextTick, viewClock } from '../world/clock.ts';
import { type EventView, viewEvent } from '../world/events.ts';
import { lodgers } from '../world/guests.ts';
import { type Secret, secretsOf, share } from '../world/secrets.ts';
import { announce } from '../world/tidings.ts';
import { type Attitude, attitudeTo, topicName } from '../world/topics.ts';

interface Entry {
  name: string;
  room: string;
  trust: number;
  /** Absent for a mark, who waits. */
  leavesAt?: number;
  topics: { name: string; attitude: Attitude }[];
  /** Only what is known of the shared rooms is of use to anyone else. */
  secrets: (Secret & { share?: Offer })[];
}

export interface JournalView {
  kind: 'journal';
  clock: ClockView;
  dawnAt: number;
  event?: EventView;
  candles: CandlesView;
  moments: { left: number; renewedAt: number };
  suspicion: SuspicionView;
  guests: Entry[];
  goals: Offer;
  back: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    journal: { state: object; view: JournalView };
  }
  interface Events {
    shared: object;
  }
}

export const journal: Activity<'journal'> = {
  present(turn, _state, offer) {
    const { inn, player } = turn;
    const secrets = secretsOf(turn);
    const offerSharing = (secret: Secret): Offer =>
      offer(`share-${secret.guestId}-${secret.about}`, () => {
        share(turn, secret);
        announce(turn, { type: 'shared', playerId: player.id, guest: secret.guest });
        tell(turn, { type: 'shared' });
      });
    const entries = [...marksOf(turn), ...lodgers(turn)].map((guest): Entry => {
      const { trust, heard } = bondWith(turn, keyOf(guest));
      const topics = guest.topics.filter((topic) => heard.includes(topic));
      return {
        name: guest.name,
        room: guest.room,
        trust,
        leavesAt: guest.leavesOn === null ? undefined : dueAt(inn, morningOf(guest.leavesOn)),
        topics: topics.map((topic) => ({ name: topicName(turn, topic), attitude: attitudeTo(topic, guest) })),
        secrets: secrets
          .filter((secret) => secret.guestId === guest.id)
          .map((secret) =>
            secret.shared || guest.markOf !== null ? secret : { ...secret, share: offerSharing(secret) },
          ),
      };
    });
    return {
      kind: 'journal',
      clock: viewClock(inn),
      dawnAt: dueAt(inn, nextTick(inn.tick, 'day')),
      event: viewEvent(turn),
      candles: candlesOf(turn),
      moments: { left: momentsLeft(turn), renewedAt: nextDusk(inn) },
      suspicion: viewSuspicion(turn),
      guests: entries.filter(({ trust, topics, secrets }) => trust + topics.length + secrets.length > 0),
      goals: offer('goals', () => goTo(turn, 'goals')),
      back: offer('back', () => back(turn)),
    };
  },
};
