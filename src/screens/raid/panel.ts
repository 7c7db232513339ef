// What being in a crew adds to every screen of an outing.
import type { TeamView } from '../../game/raid/teamwork.ts';
import type { Screen } from '../screen.ts';
import { t } from '../text.ts';
import { risky } from '../words.ts';
import { ROLES } from './crew.ts';
import { logLines } from './log.ts';

export function withCrew(screen: Screen, crew: TeamView | undefined): Screen {
  if (!crew) return screen;
  const { deserters, you } = crew;
  const [first, second = []] = screen.rows;
  const help = [
    ...deserters.map(({ name, strike }) =>
      risky(strike, deserters.length > 1 ? `Strike ${name}` : 'Strike', { emoji: '👊', style: 'danger' }),
    ),
    risky(crew.watch, 'Keep watch', { emoji: ROLES.lookout.emoji, style: 'primary' }),
    risky(crew.soothe, 'Soothe', { emoji: ROLES.soother.emoji, style: 'primary' }),
  ];
  const lines = [
    crew.seats.some(({ id, stoodIn }) => id === you && stoodIn) &&
      t`🤝 **A hired hand stood in while you were away**, and risked nothing. Over to you.`,
    ...screen.lines,
    ...deserters.map(({ name }) => t`⚠️ **${name} is about to bolt** with their loot. A blow would stop it.`),
    ...logLines({ ...crew, log: crew.log.filter(({ by }) => by !== you) }, 3),
  ];
  return { ...screen, lines, rows: [first, [...help, ...second]] };
}
