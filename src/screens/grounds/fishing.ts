import type { Item } from '../../content/schema/things.ts';
import type { GameEvent } from '../../game/core/context.ts';
import type { FishingView, LineView } from '../../game/grounds/fishing.ts';
import { narrate } from '../news.ts';
import { type Control, control, type Maybe, type Screen } from '../screen.ts';
import { type Text, t } from '../text.ts';
import { lookOf } from '../theft/frame.ts';
import { capital, counted, riskOf } from '../words.ts';
import { puffLine } from './words.ts';

const SIZES: Record<Item['size'], string> = {
  tiny: 'tiny',
  small: 'small',
  medium: 'fair-sized',
  large: 'large',
  huge: 'enormous',
};

function lineLines({ size, yards, pulls, running, ease }: LineView): Text[] {
  const advice = running ? 'Let it run and it tires; heave, and the line is under strain.' : 'Now is the time to gain.';
  return [
    t`Something ${SIZES[size]} is on the hook, and **${running ? 'running' : 'resting'}**. ${ease ? advice : 'There is no time left to be gentle.'}`,
    t`🎣 **${counted(yards, 'yard')}** out · the hook will hold for **${counted(pulls, 'pull')}**`,
  ];
}

function pullControls({ ease, heave, running }: LineView): Maybe<Control>[] {
  return [
    ease && control(ease, `${running ? 'Let it run' : `Wind in ${ease.yards}`} · safe`, { style: 'primary' }),
    heave && control(heave, `Heave in ${heave.yards} · ${riskOf(heave.risk, 'snaps')}`, { style: 'danger' }),
  ];
}

export function fishingScreen(view: FishingView, events: GameEvent[]): Screen {
  const { scenery, phase, shadows, line } = view;
  const landed = events.find((event) => event.type === 'landed')?.item;
  const signs = shadows.map(({ size, still }) => `${SIZES[size]}, ${still ? 'still' : 'swimming'}`);
  const sight = line
    ? `Something is ${counted(line.yards, 'yard')} out on your line.`
    : `Shadows: ${signs.join('; ')}.`;
  return {
    tone: landed ? 'good' : line ? 'uneasy' : 'calm',
    title: t`Fishing: ${view.name}`,
    picture: {
      scene: {
        kind: 'fishing',
        scenery,
        phase,
        shadows: shadows.map(({ size, still }) => ({ size, still })),
        hooked: line && { size: line.size, yards: line.yards, running: line.running },
        landed: landed && lookOf(landed),
      },
      alt: `You fish at ${view.name}. ${sight}`,
      told: true,
    },
    lines: line
      ? [narrate(events), ...lineLines(line)]
      : [
          narrate(events) ?? t`${view.text}`,
          puffLine(view.puff, 'A cast'),
          view.puff.left > 0 &&
            t`-# Cast at a shadow. Big fish fight harder, and what lies still may be no fish at all.`,
        ],
    rows: [
      line
        ? pullControls(line)
        : shadows.map(({ cast }, i) => control(cast, `${i + 1}. ${capital(signs[i] ?? '')}`, { style: 'primary' })),
      [control(view.back, line ? 'Prop up the rod' : 'Pack up')],
    ],
  };
}
