import type { GameEvent } from '../../game/core/context.ts';
import type { CommonRoomView } from '../../game/evening/common-room.ts';
import { talkOption } from '../dialog/company.ts';
import { errandLine } from '../goals/goals.ts';
import { narrate } from '../news.ts';
import { control, type Screen } from '../screen.ts';
import { t } from '../text.ts';
import { firstName } from '../words.ts';
import { cornerLines, momentsLine, roomPicture } from './room.ts';

export function commonRoomScreen(view: CommonRoomView, events: GameEvent[]): Screen {
  const { patrons, residents } = view;
  const mutterers = [...patrons, ...residents].filter(({ mutter }) => mutter).slice(0, 2);
  const entry = ({ tag, name, title }: (typeof patrons)[number]): string => `${tag}. ${name}, ${title}`;
  const charms = patrons.map((patron) =>
    control(patron.charm, entry(patron), {
      emoji: patron.fond ? '❤️' : undefined,
      description: `${patron.fond ? `Loves ${patron.fond}` : 'A guess, unless you eavesdrop first'}${patron.trust ? ` · trust ${patron.trust}` : ''}`,
    }),
  );
  return {
    tone: 'calm',
    title: t`The common room`,
    picture: roomPicture(view),
    lines: [
      narrate(events),
      ...cornerLines(view, ({ talking }) => talking && ' (in conversation)'),
      ...mutterers.map(({ name, mutter }) => t`-# ${firstName(name)} mutters: “${mutter}”`),
      momentsLine(view.moments),
      view.errand && errandLine(view.errand),
      view.fresh &&
        !view.errand &&
        t`> 💡 **Serve** guests to deepen their sleep, or **eavesdrop** for the topic that charms a secret out of them.`,
      view.serve && t`-# 🎯 Your marks: yours alone to rob.`,
    ],
    menus: [
      { placeholder: 'Charm a secret out of…', options: charms },
      {
        placeholder: 'Talk to…',
        options: [...patrons.map((patron) => control(patron.talk, entry(patron))), ...residents.map(talkOption)],
      },
    ],
    rows: [
      [
        control(view.serve, 'Serve', { emoji: '🍺', style: 'primary' }),
        control(view.listen, 'Eavesdrop', { emoji: '👂', style: 'primary' }),
      ],
      [control(view.hire, 'Hired hands', { emoji: '🤝' }), control(view.back, 'Back to the kitchen')],
    ],
  };
}
