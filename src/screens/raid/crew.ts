// A crew in words and as figures on a map, for its public board and for each raider's panel.
import type { CrewRole } from '../../content/schema/raids.ts';
import type { CrewView, SeatView } from '../../game/raid/board.ts';
import type { LogEntry } from '../../game/raid/crew.ts';
import type { Ending } from '../../game/theft/recap.ts';
import type { Figure } from '../../pictures/scene.ts';
import type { Maybe, Screen } from '../screen.ts';
import { member, type Text, t } from '../text.ts';
import { lookOf } from '../theft/frame.ts';
import { a, coins, firstName, listed, roomName } from '../words.ts';

export const ROLES: Record<CrewRole, { emoji: string; does: string }> = {
  lookout: { emoji: '👀', does: "Shows the guard's next steps, and halves the odds of meeting him" },
  soother: { emoji: '🎶', does: 'Keeps a sleeper under: half the cost and half the odds, for all' },
  picklock: { emoji: '🔓', does: 'Opens strongboxes that have no key' },
  porter: { emoji: '💪', does: 'Has a bigger sack, and makes a chest quick and quiet' },
};

const FATES: Record<Ending, string> = {
  home: 'slipped away',
  hid: 'hid in a wardrobe',
  ran: 'ran for it',
  bluffed: 'talked a way out',
  caught: 'was caught',
  won: 'fought a way out',
  beaten: 'was beaten',
  deserted: 'deserted',
};

function nameOf({ id, hand }: Pick<SeatView, 'id' | 'hand'>): Text {
  return hand ? t`${firstName(hand.name)}` : member(id);
}

export function seatLine(seat: SeatView, { stage }: CrewView): Text {
  const { tag, role, fate, room, idle, noise, share, hand } = seat;
  const doing = fate
    ? FATES[fate]
    : hand?.state === 'flee'
      ? 'about to bolt'
      : room
        ? `in ${roomName(room)}`
        : 'between rooms';
  const details = {
    lobby: hand && ' · hired',
    out: t` · ${doing}${idle && ' · stood in for'} · 🔔\u00a0${noise}`,
    over: t` · ${doing} · **${coins(share ?? 0)}**`,
  };
  return t`**${tag}** ${ROLES[role].emoji} ${nameOf(seat)}, ${role}${details[stage]}`;
}

function deed({ event }: LogEntry): Maybe<Text> {
  switch (event.type) {
    case 'took':
      return t`lifts ${event.prize && '✨ '}${a(event.item.name)}`;
    case 'clatter':
      return t`makes a racket (🔔 +${event.noise})`;
    case 'woke':
      return t`wakes somebody up`;
    case 'dog-stirred':
      return t`stirs the dog`;
    case 'unlocked':
      return t`${event.picked ? 'picks' : 'unlocks'} ${a(event.name)}`;
    case 'watching':
      return t`keeps watch`;
    case 'soothed':
      return t`hums ${firstName(event.name)} deeper under`;
    case 'roped':
      return t`gets a rope round the ${event.name}, and **needs a hand**`;
    case 'heaved':
      return t`hauls out the ${event.name} (${coins(event.worth)})`;
    case 'struck-deserter':
      return t`boxes the ears of ${event.name}`;
    case 'distracted':
      return t`drops a tray of pewter two streets away, and the dog goes to look`;
    case 'left-crew':
      return t`${FATES[event.fate]}${event.worth > 0 && ` with ${coins(event.worth)} for the pot`}`;
    default:
      return undefined;
  }
}

export function logLines({ log, seats }: CrewView, most: number): Text[] {
  return log.slice(-most).map((entry) => {
    const { by, event } = entry;
    if (event.type === 'hand-says') return t`-# ${firstName(event.name)} ${event.text}.`;
    return t`-# ${nameOf(seats.find(({ id }) => id === by) ?? { id: by })} ${deed(entry)}.`;
  });
}

/** Whoever is `you` comes first, since a large map is shown around its first figure. */
export function figuresOf({ seats, guard }: CrewView, you?: string): Figure[] {
  const thieves = seats
    .filter(({ fate }) => !fate)
    .map(({ id, at, tag, hand }): Figure => ({ ...at, who: id === you ? 'you' : 'crew', tag, face: hand?.face }));
  const watch: Figure[] = guard ? [{ ...guard.at, who: 'guard' }] : [];
  return [...thieves.toSorted((x, y) => Number(y.who === 'you') - Number(x.who === 'you')), ...watch];
}

/** How it all ended, once everyone is out. */
export function spoilsOf(view: CrewView): Pick<Screen, 'picture' | 'lines'> {
  const { seats, spoils, haul } = view;
  const loudest = Math.max(...seats.map(({ noise }) => noise), 1);
  const crew = seats.map(({ tag, hand, role, fate = 'home', share = 0, noise }) => ({
    tag,
    face: hand?.face,
    role,
    fate,
    share,
    noisiest: noise === loudest,
  }));
  const best = listed(spoils.slice(0, 4).map(({ name }) => a(name)));
  return {
    picture: {
      scene: { kind: 'spoils', crew, haul: spoils.map(lookOf), total: haul },
      alt: `The crew round the kitchen table, on which is a haul worth ${coins(haul)}.`,
    },
    lines: [
      haul > 0
        ? t`The haul came to **${coins(haul)}**, with ${best}. It is fenced, and split.`
        : t`The haul came to nothing at all.`,
      ...seats.map((seat) => seatLine(seat, view)),
      ...seats.map((seat) => seat.palmed && t`🤨 ${nameOf(seat)} was seen to palm something.`),
    ],
  };
}
