import type { DangerView, OutingView } from '../../game/theft/outing.ts';
import { control, type Maybe, type Screen } from '../screen.ts';
import { type Text, t } from '../text.ts';
import { coins, firstName, riskOf } from '../words.ts';
import { bedPicture } from './bedside.ts';
import { type InRoom, meterLines, metersOf } from './frame.ts';

export function dangerScreen(view: OutingView<DangerView>, news: Maybe<Text>): Screen {
  const { place } = view;
  const { hide, run, bluff, fight, worth, suspicion } = place;
  const found: Pick<Screen, 'title' | 'picture'> =
    'bed' in place
      ? {
          title: t`${firstName(view.sleeper?.name ?? '')} is awake!`,
          picture: bedPicture(view as InRoom<DangerView>, place.bed),
        }
      : {
          title: t`${place.watchman.name} has found you!`,
          picture: {
            scene: { kind: 'watchman', face: place.watchman.face, meters: metersOf(view) },
            alt: `${place.watchman.name} fills the doorway with his lantern raised.`,
          },
        };
  return {
    tone: 'alarm',
    ...found,
    lines: [
      news,
      'watchman' in place && t`Boots on the stair, and a lantern. **“Who's that creeping about?”**`,
      worth > 0
        ? t`**Hide**, and keep things worth ${coins(hide.keeps)}, out of ${worth}.`
        : t`**Hide**: you have nothing to lose by it.`,
      t`**Run** with it all, and be seen${suspicion > 0 && `: suspicion +${suspicion}`}.`,
      t`**Bluff**, for all or nothing${suspicion > 0 && ', and the same suspicion if it fails'}.`,
      fight &&
        t`**Fight**, with ${fight.yours} health to their ${fight.health}, for all or nothing: suspicion +${fight.suspicion} either way.`,
      ...meterLines({ ...view, sleeper: 'bed' in place ? view.sleeper : undefined }),
    ],
    rows: [
      [
        control(hide, `Hide · keep ${hide.keeps}`, { emoji: '🙈' }),
        control(run, 'Run · be seen', { emoji: '🏃' }),
        control(bluff, `Bluff · ${riskOf(bluff.risk)}`, { emoji: '🎭', style: 'danger' }),
        control(fight, `Fight · ${fight?.yours} against ${fight?.health}`, { emoji: '👊', style: 'danger' }),
      ],
    ],
  };
}
