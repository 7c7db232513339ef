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

export function achievementsScreen({ listed, secret }: AchievementsView): Screen {
  const earned = listed.filter((each) => each.earned);
  return {
    tone: 'calm',
    title: t`Achievements: ${earned.length} of ${listed.length + secret}`,
    lines: [
      ...earned.map(({ name, text }) => t`🏅 **${name}.** ${text}`),
      ...listed.map(({ name, text, earned }) => !earned && t`-# Not yet: ${name}. ${text}`),
      secret > 0 && t`-# And ${secret} that nobody will tell you about.`,
    ],
    rows: [[BACK]],
    self: { page: 'achievements' },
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
