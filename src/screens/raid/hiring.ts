import type { GameEvent } from '../../game/core/context.ts';
import type { HiringView } from '../../game/hands/party.ts';
import { narrate } from '../news.ts';
import { control, type Screen } from '../screen.ts';
import { t } from '../text.ts';
import { ROLES } from './crew.ts';

export function hiringScreen({ hands, most, back }: HiringView, events: GameEvent[]): Screen {
  const party = hands.filter(({ hired }) => hired);
  return {
    tone: 'calm',
    title: t`The bench by the door`,
    lines: [
      narrate(events),
      ...(party.length < most ? hands : party).map(
        ({ name, role, hired }) =>
          t`${ROLES[role].emoji} ${hired ? t`**${name}**` : name}, ${role}${hired && t` · **with you**`}`,
      ),
      t`-# Up to ${most} will come stealing and fighting with you. Then the haul is fenced, and each takes a full share.`,
    ],
    menus: [
      {
        placeholder: party.length === 0 ? 'Hire…' : party.length < most ? 'Hire, or send home…' : 'Send home…',
        options: hands.map(({ name, text, role, hired, toggle }) =>
          control(toggle, `${hired ? 'Send home' : 'Hire'} ${name}`, { emoji: ROLES[role].emoji, description: text }),
        ),
      },
    ],
    rows: [[control(back, 'Back to the inn')]],
  };
}
