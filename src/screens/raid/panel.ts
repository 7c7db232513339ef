// What being in a crew adds to every screen of an outing.
import type { TeamView } from '../../game/raid/teamwork.ts';
import type { Screen } from '../screen.ts';
import { t } from '../text.ts';
import { firstName, risky } from '../words.ts';
import { logLines, ROLES } from './crew.ts';

export function withCrew(screen: Screen, crew: TeamView | undefined): Screen {
  if (!crew) return screen;
  const [first = [], second] = screen.rows;
  const help = [
    ...crew.deserters.map(({ name, strike }) =>
      risky(strike, `Strike ${firstName(name)}`, { emoji: '👊', style: 'danger' }),
    ),
    risky(crew.watch, 'Keep watch', { emoji: ROLES.lookout.emoji }),
    risky(crew.soothe, 'Soothe', { emoji: ROLES.soother.emoji }),
  ];
  const others = { ...crew, log: crew.log.filter(({ by }) => by !== crew.you) };
  const lines = [
    ...screen.lines,
    ...crew.deserters.map(({ name }) => t`⚠️ **${name}** is about to bolt, with a share of the haul.`),
    ...logLines(others, 3),
  ];
  return { ...screen, lines, rows: [[...first, ...help], second] };
}
