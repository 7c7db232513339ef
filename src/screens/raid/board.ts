// A raid's one public message: its lobby, then its board, then its recap.
import type { RaidBoardView } from '../../game/raid/board.ts';
import { MOST_RAIDERS } from '../../game/raid/crew.ts';
import { floorScene, nearestPlace, planOf, signpost } from '../house/floor.ts';
import { control, type Screen } from '../screen.ts';
import { t } from '../text.ts';
import { counted } from '../words.ts';
import { figuresOf, seatLine } from './crew.ts';
import { logLines } from './log.ts';
import { spoilsOf } from './spoils.ts';

export function raidBoardScreen(view: RaidBoardView): Screen {
  const { id: key, stage, seats, raid, chart, guard, noise } = view;
  const crew = seats.map((seat) => seatLine(seat, view));
  const plan = { chart, night: stage === 'out', stars: [], things: view.things };
  if (stage === 'lobby') {
    return {
      tone: 'calm',
      title: t`A raid on ${raid?.name}\n-# ${seats.length} of ${MOST_RAIDERS} · a candle each · equal shares`,
      picture: { scene: floorScene(plan, { figures: [], signposts: [] }), alt: `${planOf(chart)}.` },
      lines: [t`${raid?.text}`, ...crew],
      rows: [[control({ call: 'join', key }, 'Join', { style: 'primary' }), control({ call: 'start', key }, 'Start')]],
    };
  }
  const play = control({ page: 'here' }, 'Play', { emoji: '🕯️' });
  if (seats.length === 0)
    return { tone: 'calm', title: t`The raid on ${raid?.name} was called off`, lines: [], rows: [[play]] };
  if (stage === 'over')
    return { tone: 'good', title: t`The raid on ${raid?.name} is over`, ...spoilsOf(view), rows: [[play]] };

  const signposts = view.beds.map((bed, i) => signpost(bed, `${String.fromCharCode(65 + i)}`, 'asleep'));
  const patrol = guard && `${guard.name} is near ${nearestPlace(chart, guard.at)}.`;
  return {
    tone: noise?.dogStirred ? 'uneasy' : 'calm',
    title: t`The raid on ${raid?.name}`,
    picture: {
      scene: floorScene(plan, { figures: figuresOf(view), signposts, noise, ahead: guard?.ahead ?? [] }),
      alt: `${planOf(chart)}, by candlelight. ${patrol ?? ''}`,
    },
    lines: [
      ...crew,
      t`🔔 Noise **${noise?.level}** (${noise?.dogStirred ? `the guard comes at ${noise.watchman}` : `dog at ${noise?.dog}`}) · 💰 **${view.haul}** in the pot${view.keys > 0 && ` · 🗝️ ${counted(view.keys, 'key')}`}`,
      guard && t`🏮 ${patrol}`,
      ...logLines(view, 4),
    ],
    rows: [
      [
        control({ call: 'panel', key }, 'Your move', { style: 'primary' }),
        view.canDistract && control({ call: 'distract', key }, 'Onlookers: distract the dog', { emoji: '🥩' }),
      ],
    ],
  };
}
