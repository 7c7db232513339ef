// A crew in words and as figures on a map, for its public board and for each raider's panel.
import type { CrewRole } from '../../content/schema/raids.ts';
import type { CrewView, SeatView } from '../../game/raid/board.ts';
import type { Ending } from '../../game/theft/recap.ts';
import type { Figure } from '../../pictures/scene.ts';
import { member, type Text, t } from '../text.ts';
import { coins, roomName } from '../words.ts';

export const ROLES: Record<CrewRole, { emoji: string; does: string }> = {
  lookout: { emoji: '👀', does: "Shows the guard's next steps, and halves the odds of meeting him" },
  soother: { emoji: '🎶', does: 'Keeps a sleeper under: half the cost and half the odds, for all' },
  picklock: { emoji: '🔓', does: 'Opens strongboxes that have no key' },
  porter: { emoji: '💪', does: 'Has a bigger sack, and makes a chest quick and quiet' },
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

export function seatLine(seat: SeatView, { stage }: CrewView): Text {
  const { tag, role, fate, room, stoodIn, noise, share, hand } = seat;
  const doing = fate
    ? FATES[fate]
    : hand?.state === 'flee'
      ? 'about to bolt'
      : room
        ? `in ${roomName(room)}`
        : 'between rooms';
  const details = {
    lobby: hand && ' · hired',
    out: t` · ${doing}${stoodIn && ' · stood in for'} · 🔔\u00a0${noise}`,
    over: t` · ${doing} · **${coins(share ?? 0)}**`,
  };
  return t`**${tag}** ${ROLES[role].emoji} ${nameOf(seat)}, ${role}${details[stage]}`;
}

/** Whoever is `you` comes first, since a large map is shown around its first figure. */
export function figuresOf({ seats, guard }: CrewView, you?: string): Figure[] {
  const thieves = seats
    .filter(({ fate }) => !fate)
    .map(({ id, at, tag, hand }): Figure => ({ ...at, who: id === you ? 'you' : 'crew', tag, face: hand?.face }));
  const watch: Figure[] = guard ? [{ ...guard.at, who: 'guard' }] : [];
  return [...thieves.toSorted((x, y) => Number(y.who === 'you') - Number(x.who === 'you')), ...watch];
}
