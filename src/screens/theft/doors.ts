// The landing, before the candle is lit.
import type { Phase } from '../../game/core/context.ts';
import type { Door } from '../../game/theft/doors.ts';
import type { LandingView } from '../../game/theft/landing.ts';
import type { Secret } from '../../game/world/secrets.ts';
import { type Control, control, type Maybe, type Menu, type Screen } from '../screen.ts';
import { secretLine } from '../secrets.ts';
import { type Text, t } from '../text.ts';
import { candlesLine, capital, clockLine, listed, risky, roomName } from '../words.ts';

interface Corridor {
  doors: Door[];
  secrets: Secret[];
}

const shortName = (door: Door): string => capital(roomName(door.room).replace(/^the /, ''));
export const hasSecret = ({ secrets }: Corridor, door: Door): boolean =>
  secrets.some(({ room, prize }) => prize && room === door.room);

function picture(corridor: Corridor, phase: Phase): Screen['picture'] {
  const doors = corridor.doors.map((door) => ({
    label: capital(door.room),
    wing: door.wing,
    state: door.state === 'asleep' || door.state === 'empty' ? door.state : ('shut' as const),
    face: door.guest?.face,
    secret: hasSecret(corridor, door),
  }));
  const asleep = corridor.doors.filter((door) => door.state === 'asleep').map((door) => roomName(door.room));
  return {
    scene: { kind: 'landing', phase, doors },
    alt: `A row of bedroom doors. Guests are asleep in ${listed(asleep)}.`,
  };
}

function doorLines({ doors, secrets }: Corridor): Maybe<Text>[] {
  const shared = (state: Door['state']): string =>
    listed(doors.filter((door) => !door.wing && door.state === state).map((door) => door.room));
  const marks = doors.filter((door) => door.wing);
  return [
    ...marks.map(
      ({ guest, ...door }) =>
        t`**${shortName(door)}:** ${guest?.name}, ${guest?.wary && 'a wary '}${guest?.title}. *${guest?.hint}*`,
    ),
    t`-# Those three are your marks, kept for you alone. All the staff share the numbered rooms.${shared('awake') && ` Awake: ${shared('awake')}.`}${shared('taken') && ` Another thief is in: ${shared('taken')}.`}`,
    ...secrets
      .filter(({ prize }) => prize)
      .slice(0, 3)
      .map(secretLine),
  ];
}

export function markButtons(corridor: Corridor): Maybe<Control>[] {
  return corridor.doors
    .filter((door) => door.wing)
    .map((door) =>
      risky(
        door.enter,
        shortName(door),
        hasSecret(corridor, door) ? { emoji: '🗝️', style: 'primary' } : { emoji: '🚪' },
      ),
    );
}

function bedroomMenu(corridor: Corridor): Menu {
  const options = corridor.doors
    .filter((door) => !door.wing)
    .map((door) => {
      const label = `${shortName(door)}: ${door.guest?.name}, ${door.guest?.wary ? 'a wary ' : ''}${door.guest?.title}`;
      const option = risky(door.enter, label, { emoji: hasSecret(corridor, door) ? '🗝️' : undefined });
      return option && { ...option, description: door.guest?.hint };
    });
  return { placeholder: 'Or try a numbered room…', options };
}

export function landingScreen(view: LandingView): Screen {
  const { candles, sack } = view;
  const crowded = sack.count > sack.holds / 2;
  return {
    tone: 'calm',
    title: t`${candles.count > 0 ? 'The landing: whose door?' : 'The landing, and no candle'}`,
    picture: picture(view, view.clock.phase),
    lines: [
      ...doorLines(view),
      view.party.length > 0 && t`🤝 With you, for a share: **${listed(view.party)}**.`,
      crowded && t`🎒 Your sack already holds ${sack.count} of ${sack.holds}. The fence would make room.`,
      t`${candlesLine(candles)}${candles.count > 0 ? '. The first door lights one.' : '. An outing takes one.'}`,
      t`-# ${clockLine(view.clock)}`,
    ],
    menus: [bedroomMenu(view)],
    rows: [
      markButtons(view),
      [crowded && control(view.fence, 'See the fence', { emoji: '💰' }), control(view.back, 'Back to the kitchen')],
    ],
  };
}
