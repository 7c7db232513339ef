import type { GameEvent } from '../../game/core/context.ts';
import type { HiringView } from '../../game/hands/party.ts';
import { narrate } from '../news.ts';
import { control, type Screen } from '../screen.ts';
import { t } from '../text.ts';
import { ROLES } from './crew.ts';

export function hiringScreen({ hands, most, back }: HiringView, events: GameEvent[]): Screen {
  return {
    tone: 'calm',
    title: t`The bench by the door`,
    lines: [
      narrate(events),
      ...hands.map(
        ({ name, text, role, hired }) =>
          t`${ROLES[role].emoji} **${name}**, ${role}${hired && ' (**with you**)'}. ${text}`,
      ),
      t`-# Up to ${most} will come stealing and fighting with you. Then the haul is fenced, and each takes a full share.`,
    ],
    menus: [
      {
        placeholder: 'Hire, or send home…',
        options: hands.map(({ name, role, hired, toggle }) =>
          control(toggle, `${hired ? 'Send home' : 'Hire'} ${name}`, {
            emoji: ROLES[role].emoji,
            description: ROLES[role].does,
          }),
        ),
      },
    ],
    rows: [[control(back, 'Back')]],
  };
}
