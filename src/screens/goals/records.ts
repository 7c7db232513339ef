// Achievements and leaderboards, which can be looked at from anywhere.
import type { AchievementsView } from '../../game/goals/achievements.ts';
import type { Board, LeadersView } from '../../game/goals/leaders.ts';
import { control, type Screen } from '../screen.ts';
import { member, t } from '../text.ts';
import { counted } from '../words.ts';

export const BOARD_NAMES: Record<Board, { name: string; unit: string }> = {
  loot: { name: 'Most stolen', unit: 'coin' },
  prize: { name: 'Most prizes', unit: 'prize' },
  raid: { name: 'Most raids', unit: 'raid' },
  star: { name: 'Most stars', unit: 'star' },
};

export const BACK = control({ page: 'here' }, 'Back', { style: 'primary' });

/** How many of those earned, and of those still to earn, are shown until all are asked for. */
const FEW = 4;

export function achievementsScreen({ listed, secret }: AchievementsView, topic?: string): Screen {
  const [earned, ahead] = [listed.filter((each) => each.earned), listed.filter((each) => !each.earned)];
  const most = topic === 'all' ? listed.length : FEW;
  const whole = Math.max(earned.length, ahead.length) <= most;
  return {
    tone: 'calm',
    title: t`Achievements: ${earned.length} of ${listed.length + secret}`,
    lines: [
      ...earned.slice(-most).map(({ name, text }) => t`🏅 **${name}:** ${text}`),
      ...ahead.slice(0, most).map(({ name, text }) => t`-# 🔒 **${name}:** ${text}`),
      whole && secret > 0 && t`-# And ${secret} that nobody will tell you about.`,
    ],
    rows: [[!whole && control({ page: 'achievements', topic: 'all' }, 'See them all'), BACK]],
    self: { page: 'achievements', topic },
  };
}

export function leadersScreen({ board, leaders, own }: LeadersView): Screen {
  const { name, unit } = BOARD_NAMES[board];
  const others = Object.entries(BOARD_NAMES).filter(([other]) => other !== board);
  return {
    tone: 'calm',
    title: t`🏆 ${name}`,
    lines: [
      ...leaders.map(({ playerId, score }, i) => t`**${i + 1}** ${member(playerId)} · ${counted(score, unit)}`),
      leaders.length === 0 && t`Nobody yet. The field is open.`,
      t`-# ${own.score > 0 ? `You are number ${own.rank}, with ${counted(own.score, unit)}.` : 'You have yet to score.'} Only what you did yourself counts.`,
    ],
    menus: [
      {
        placeholder: 'Another board…',
        options: others.map(([topic, { name }]) => control({ page: 'top', topic }, name)),
      },
    ],
    rows: [[BACK]],
    self: { page: 'top', topic: board },
  };
}
