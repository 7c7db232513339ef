// A crew in words and as figures on a map, for its public board and for each raider's panel.
import type { CrewRole } from '../../content/schema/raids.ts';
import type { CrewView, SeatView } from '../../game/raid/board.ts';
import type { Ending } from '../../game/theft/recap.ts';
import type { Figure } from '../../pictures/scene.ts';
import { joined, member, type Text, t } from '../text.ts';
import { coins, roomName } from '../words.ts';

export const ROLES: Record<CrewRole, { emoji: string; does: string }> = {
  lookout: { emoji: '👀', does: "Keep watch to see the guard's next steps, and halve everyone's odds of meeting him" },
  soother: { emoji: '🎶', does: 'Soothe a sleeper to halve the cost and the odds, for all in the room' },
  picklock: { emoji: '🔓', does: 'Pick the strongboxes under the beds, which others need a key for' },
  porter: { emoji: '💪', does: 'Take one end of a chest to make it quick and quiet. Your sack is bigger' },
};

export const FATES: Record<Ending, string> = {
  home: 'slipped away',
  hid: 'hid in a wardrobe',
  ran: 'ran for it',
  bluffed: 'talked a way out',
  caught: 'was caught',
  won: 'fought a way out',
  beaten: 'was beaten',
  deserted: 'deserted',
};

export function nameOf({ id, hand }: Pick<SeatView, 'id' | 'hand'>): Text {
  return hand ? t`${hand.name}` : member(id);
}

function doingOf({ fate, room, hand }: SeatView): string | undefined {
  if (fate) return FATES[fate];
  return hand?.state === 'flee' ? 'about to bolt' : room && roomName(room).replace(/^the /, '');
}

/** Short enough, as a rule, for one line of a phone. */
export function seatLine(seat: SeatView, { stage }: CrewView): Text {
  const { tag, role, fate, stoodIn, noise, share = 0 } = seat;
  const details = {
    lobby: [role],
    out: [doingOf(seat) ?? role, stoodIn && 'stood in for', noise > 0 && `🔔\u00a0${noise}`],
    over: [t`**${coins(share)}**`, fate !== 'home' && doingOf(seat)],
  };
  return t`**${tag}** ${ROLES[role].emoji} ${joined([nameOf(seat), ...details[stage]], ' · ')}`;
}

/** Whoever is `you` comes first, since a large map is shown around its first figure. */
export function figuresOf({ seats, guard }: CrewView, you?: string): Figure[] {
  const thieves = seats
    .filter(({ fate }) => !fate)
    .map(({ id, at, tag, hand }): Figure => ({ ...at, who: id === you ? 'you' : 'crew', tag, face: hand?.face }));
  const watch: Figure[] = guard ? [{ ...guard.at, who: 'guard', face: guard.face }] : [];
  return [...thieves.toSorted((x, y) => Number(y.who === 'you') - Number(x.who === 'you')), ...watch];
}
