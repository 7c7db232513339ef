import type { GameEvent } from '../../game/core/context.ts';
import type { DebtView } from '../../game/goals/debt.ts';
import type { GoalsView } from '../../game/goals/goals.ts';
import type { ErrandView } from '../../game/goals/story.ts';
import type { Progress } from '../../game/goals/undertakings.ts';
import { narrate } from '../news.ts';
import { control, type Maybe, type Screen } from '../screen.ts';
import { moment, type Text, t } from '../text.ts';
import { coins, uncapital } from '../words.ts';

const BAR = 10;

function tally({ done, of }: Progress): Maybe<string> {
  return of > 1 && ` (${done}/${of})`;
}

export function errandLine(errand: ErrandView): Text {
  return t`${errand.chapter ? '📖' : '📌'} **${errand.name}:** ${errand.text}${tally(errand)}`;
}

export function debtLine({ percent, owed, next }: DebtView): Text {
  const filled = Math.floor((percent * BAR) / 100);
  const state = owed > 0 ? t`${'▰'.repeat(filled)}${'▱'.repeat(BAR - filled)} **${coins(owed)}** owed.` : t`**paid.**`;
  return t`🏦 The inn's debt: ${state}${next && t`\n-# Next for the inn: ${uncapital(next.name)}, after another ${coins(next.coins)}.`}`;
}

export function goalsScreen(view: GoalsView, events: GameEvent[]): Screen {
  const { errands, contracts } = view;
  return {
    tone: 'calm',
    title: t`What you are playing for`,
    lines: [
      narrate(events),
      ...errands.map(errandLine),
      contracts.length > 0 && t`**Today's contracts** (new ones ${moment(view.renewedAt)})`,
      ...contracts.map((each) =>
        each.done >= each.of
          ? t`✅ ~~${each.text}~~`
          : t`📜 ${each.text}${tally(each)}${each.coins > 0 && ` · ${coins(each.coins)}`}`,
      ),
      debtLine(view.debt),
      t`-# Every sale to the fence, by anyone, pays some in. It comes out of his cut, not yours.`,
    ],
    menus: [
      {
        placeholder: 'Get on with…',
        options: errands.map(({ name, lead }) => lead && control(lead, lead.text, { description: name })),
      },
    ],
    rows: [
      [
        control({ page: 'collection' }, 'Collection', { emoji: '🖼️' }),
        control({ page: 'achievements' }, 'Achievements', { emoji: '🏅' }),
        control({ page: 'top' }, 'Top', { emoji: '🏆' }),
      ],
      [control(view.back, 'Back to the kitchen')],
    ],
  };
}
