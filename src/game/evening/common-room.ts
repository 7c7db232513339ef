// The common room, from which the evening's work begins.
import type { Activity } from '../core/context.ts';
import type { Offer } from '../core/offers.ts';
import { back, begin } from '../core/stack.ts';
import { offerResidents, offerTalk, type Someone, seatsFor } from '../dialog/company.ts';
import { ensureMarks } from '../world/bedrooms.ts';
import { speakerOf } from '../world/cast.ts';
import { inConversation, mutterAt } from '../world/seating.ts';
import { fondOf } from './listening.ts';
import { momentsLeft, type PatronView, patronsOf, type RoomView, shiftOf, viewRoom } from './shift.ts';

export interface CommonRoomView extends RoomView<PatronView & { talk: Offer; charm?: Offer; fond?: string }> {
  kind: 'common-room';
  residents: (Someone & { mutter?: string })[];
  /** The shift has yet to begin. */
  fresh: boolean;
  serve?: Offer;
  listen?: Offer;
  hire: Offer;
  back: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    'common-room': { state: object; view: CommonRoomView };
  }
}

export const commonRoom: Activity<'common-room'> = {
  arrive: ensureMarks,
  present(turn, _state, offer) {
    const hasTime = momentsLeft(turn) > 0;
    const patrons = patronsOf(turn, seatsFor(turn)).map((patron) => {
      const { guest, corner, view } = patron;
      const woo = (): void => begin(turn, { kind: 'charming', state: { speaker: speakerOf(turn, guest), corner } });
      const charm = hasTime && !view.offended ? offer(`charm-${guest.id}`, woo) : undefined;
      return { ...view, talk: offerTalk(turn, patron, offer).talk, charm, fond: fondOf(turn, patron) };
    });
    const held = inConversation(turn);
    const residents = offerResidents(turn, offer, 'common-room').map(({ key, mutters, ...resident }, i) => ({
      ...resident,
      mutter: held.has(key) ? undefined : mutterAt(turn.player.playedAt, -i, mutters),
    }));
    return {
      kind: 'common-room',
      ...viewRoom(turn, patrons),
      residents,
      fresh: hasTime && shiftOf(turn).moments === 0,
      serve: hasTime ? offer('serve', () => begin(turn, { kind: 'serving', state: {} })) : undefined,
      listen: hasTime ? offer('listen', () => begin(turn, { kind: 'listening', state: {} })) : undefined,
      hire: offer('hire', () => begin(turn, { kind: 'hiring', state: {} })),
      back: offer('back', () => back(turn)),
    };
  },
};
