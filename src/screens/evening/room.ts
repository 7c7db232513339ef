// What the screens of the common room share: its picture, who sits where, and the time that is left.

import type { Supply } from '../../game/evening/serving.ts';
import type { Chore, PatronView, RoomView } from '../../game/evening/shift.ts';
import { CORNERS, type Corner } from '../../game/world/seating.ts';
import type { CommonRoomScene } from '../../pictures/scene.ts';
import { type Control, control, type Maybe, type Screen } from '../screen.ts';
import { joined, moment, type Text, t } from '../text.ts';
import { capital, counted, firstName, listed, riskOf } from '../words.ts';

type Sitter = PatronView & { order?: { supply: Supply } };

export function roomPicture(view: RoomView<Sitter>, holding?: { supply: Supply; count: number }): Screen['picture'] {
  const { phase, pot, blazing, corner } = view;
  const patrons = view.patrons.map(({ face, corner, tag, talking, mutter, drunk, mark, order }) => {
    return { face, corner, tag, talking, muttering: mutter !== undefined && !order, drunk, mark, wants: order?.supply };
  });
  const scene: CommonRoomScene = { kind: 'common-room', phase, patrons, you: { corner, holding }, pot, blazing };
  const sitting = CORNERS.map((each) => {
    const names = view.patrons.filter((patron) => patron.corner === each).map(({ name }) => name);
    return `At the ${each}: ${listed(names) || 'nobody'}.`;
  });
  return { scene, alt: `The common room. ${sitting.join(' ')} You are at the ${corner}.`, told: true };
}

/** A line for each corner. `detail` follows a patron's name. */
export function cornerLines<P extends PatronView>(view: RoomView<P>, detail: (patron: P) => Maybe<string>): Text[] {
  return CORNERS.map((corner: Corner) => {
    const names = view.patrons
      .filter((patron) => patron.corner === corner)
      .map((patron) => t`**${patron.tag}**\u00a0${patron.mark && '🎯'}${firstName(patron.name)}${detail(patron)}`);
    return t`${capital(corner)}${corner === view.corner && ' (you)'}: ${joined(names, ' · ') ?? 'nobody'}`;
  });
}

export function momentsLine({ left, renewedAt }: RoomView['moments']): Text {
  return left > 0
    ? t`⏳ **${counted(left, 'moment')}** left for today's chores`
    : t`⏳ **Your shift is over.** The next begins at dusk, ${moment(renewedAt)}.`;
}

/** A control that says what it takes, and what it risks if it risks anything. */
export function chore(
  move: Maybe<Chore>,
  label: string,
  more: Partial<Control> = {},
  failing?: string,
): Maybe<Control> {
  if (!move) return undefined;
  return control(
    move,
    `${label} · ${move.moments}⏳${move.risk.fails ? ` · ${riskOf(move.risk, failing)}` : ''}`,
    more,
  );
}
