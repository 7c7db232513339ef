import type { GameEvent } from '../../game/core/context.ts';
import type { ListeningView } from '../../game/evening/listening.ts';
import { narrate } from '../news.ts';
import { control, type Screen } from '../screen.ts';
import { t } from '../text.ts';
import { capital } from '../words.ts';
import { chore, cornerLines, momentsLine, roomPicture } from './room.ts';

export function listeningScreen(view: ListeningView, events: GameEvent[]): Screen {
  const { corners } = view;
  const spent = corners.every(({ tags }) => tags.length === 0);
  return {
    tone: events.some(({ type }) => type === 'caught-listening') ? 'uneasy' : 'calm',
    title: t`Eavesdropping`,
    picture: roomPicture(view),
    lines: [
      narrate(events) ??
        t`Polish something, and listen for what each guest **loves** to talk about. The more you hear at a stretch, the likelier you are to be noticed.`,
      ...cornerLines(view, ({ fond, offended }) => (offended ? ' (offended)' : fond && `\u00a0❤️\u00a0${fond}`)),
      spent && t`There is nothing more to overhear. Go and charm someone.`,
      momentsLine(view.moments),
      view.lookBusy && t`-# If you are noticed, they clam up until dusk, and suspicion rises by ${view.suspicion}.`,
    ],
    rows: [
      corners.map(({ corner, listen }) => chore(listen, capital(corner), { emoji: '👂', style: 'primary' }, 'noticed')),
      [chore(view.lookBusy, 'Look busy', { emoji: '🧽' }), control(view.back, 'Move on')],
    ],
  };
}
