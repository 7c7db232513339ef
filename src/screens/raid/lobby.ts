import type { LobbyView } from '../../game/raid/lobby.ts';
import { control, type Screen } from '../screen.ts';
import { t } from '../text.ts';
import { ROLES, seatLine } from './crew.ts';

export function lobbyScreen(view: LobbyView): Screen {
  const { crew, unposted } = view;
  const { role = 'lookout' } = crew.seats.find(({ id }) => id === view.you) ?? {};
  const roles = view.roles.map(({ role, take }) =>
    control(take, `Be the ${role}`, { emoji: ROLES[role].emoji, description: ROLES[role].does }),
  );
  const targets = view.targets.map(({ name, text, choose }) =>
    control(choose, `Raid ${name}`, { emoji: '🏠', description: text }),
  );
  const hands = view.hands.map(({ name, text, role, seated, toggle }) =>
    control(toggle, seated ? `Send home ${name}` : `Hire ${name} as ${role}`, {
      emoji: ROLES[role].emoji,
      description: text,
    }),
  );
  return {
    tone: 'calm',
    title: t`A raid on ${crew.raid?.name}`,
    lines: [
      t`${crew.raid?.text}`,
      ...crew.seats.map((seat) => seatLine(seat, crew)),
      t`You are the **${role}**. ${ROLES[role].does}.`,
      !unposted
        ? t`-# Others join from the message in the channel. Any of you can start, which takes a candle from each.`
        : t`⚠️ Nobody else can join, since the bot cannot post here. It needs View Channel, Send Messages (in Threads) and Attach Files. \`/raid\` in another channel moves it there.`,
    ],
    menus: [
      {
        placeholder: targets.length > 0 ? 'Change your role, or the target…' : 'Change your role…',
        options: [...roles, ...targets],
      },
      { placeholder: 'Hire a hand, for a full share…', options: hands },
    ],
    rows: [
      [
        control(view.start, 'Start', { style: 'primary' }),
        control({ page: 'here' }, 'See who has joined'),
        control(view.leave, 'Leave'),
      ],
    ],
  };
}
