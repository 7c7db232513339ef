import type { BoardView, InnView } from '../../game/world/board.ts';
import { debtLine } from '../goals/goals.ts';
import { control, type Screen } from '../screen.ts';
import { t } from '../text.ts';
import { clockLine, counted, eventLine } from '../words.ts';

export function innPicture({ clock, rooms, debt }: InnView): Screen['picture'] {
  const taken = rooms.map((room) => room.guest !== undefined);
  return {
    scene: { kind: 'inn', phase: clock.phase, rooms: taken, improvements: debt.reached },
    alt: `The Crooked Candle from the road, ${clock.phase === 'evening' ? 'in the evening' : `by ${clock.phase}`}, with ${counted(taken.filter(Boolean).length, 'bedroom')} let.`,
  };
}

export function boardScreen(view: BoardView): Screen {
  const register = view.rooms.map(
    ({ room, guest }) =>
      guest && t`**${room}** ${guest.named && '⭐ '}${guest.name}, ${guest.title}${guest.asleep && ' · asleep'}`,
  );
  return {
    tone: 'calm',
    title: t`The Crooked Candle\n-# Beds aired. Valuables looked after.`,
    picture: innPicture(view),
    lines: view.dormant
      ? [t`The inn is dozing. It will stir when someone comes in.`]
      : [
          clockLine(view.clock),
          eventLine(view.event),
          ...register,
          ...view.mutterings.map(({ name, text }) => t`-# ${name} mutters: “${text}”`),
          debtLine(view.debt),
          t`👁️ Suspicion of the inn: **${view.suspicion}**`,
        ],
    rows: [
      [control({ page: 'here' }, 'Play', { emoji: '🕯️', style: 'primary' }), control({ page: 'help' }, 'How to play')],
    ],
  };
}
