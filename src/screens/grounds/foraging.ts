import type { GameEvent } from '../../game/core/context.ts';
import type { ForagingView } from '../../game/grounds/foraging.ts';
import { narrate } from '../news.ts';
import { control, type Screen } from '../screen.ts';
import { t } from '../text.ts';
import { lookOf } from '../theft/frame.ts';
import { capital, listed, riskOf } from '../words.ts';
import { puffLine, tallied } from './words.ts';

export function foragingScreen(view: ForagingView, events: GameEvent[]): Screen {
  const { scenery, phase, sprigs, apron } = view;
  const spilled = events.some(({ type }) => type === 'spilled');
  const growing = listed(tallied(sprigs.map(({ item }) => item.name)));
  const options = sprigs.map(({ tag, item, owned, goesIn, pick }) =>
    control(pick, `${tag}. ${capital(item.name)} · ${pick && riskOf(pick.risk, 'spills')}`, {
      description: `Have ${owned}${goesIn.length > 0 ? ` · for ${goesIn.slice(0, 2).join(', ')}` : ''}`,
    }),
  );
  return {
    tone: spilled ? 'uneasy' : 'calm',
    title: t`Foraging: ${view.name}`,
    picture: {
      scene: {
        kind: 'foraging',
        scenery,
        phase,
        sprigs: sprigs.map(({ tag, item }) => ({ ...lookOf(item), tag })),
        apron: apron.map(lookOf),
        spilled,
      },
      alt: `You forage at ${view.name}. Within reach: ${growing || 'nothing'}.`,
    },
    lines:
      apron.length > 0
        ? [
            t`🧺 In your apron: **${listed(tallied(apron.map(({ name }) => name)))}**.`,
            t`-# More picks cost no puff, but each is riskier, and a spill loses the lot.`,
          ]
        : [
            narrate(events) ?? t`${view.text}`,
            puffLine(view.puff, 'An apronful'),
            sprigs.some(({ pick }) => pick) && t`-# The best grow deepest. Pick until your nerve goes.`,
          ],
    menus: [{ placeholder: apron.length > 0 ? 'Pick another…' : 'Pick…', options }],
    rows: [[control(view.keep, 'Keep what you have', { style: 'primary' }), control(view.back, 'Walk on')]],
  };
}
