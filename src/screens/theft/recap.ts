import type { GameEvent } from '../../game/core/context.ts';
import type { ItemView } from '../../game/core/items.ts';
import type { CrewView } from '../../game/raid/board.ts';
import type { RecapView } from '../../game/theft/recap.ts';
import type { Mood } from '../../pictures/scene.ts';
import { narrate } from '../news.ts';
import { seatLine } from '../raid/crew.ts';
import { spoilsOf } from '../raid/spoils.ts';
import { control, type Maybe, type Screen } from '../screen.ts';
import { type Text, t } from '../text.ts';
import { coins, listed } from '../words.ts';
import { lookOf } from './frame.ts';

const total = (items: ItemView[]): number => items.reduce((sum, item) => sum + item.value, 0);
const named = (items: ItemView[]): string =>
  listed(items.toSorted((a, b) => b.value - a.value).map((item) => item.name));

function story({ ending, foundBy, excuse = 'Only seeing to the shutters.' }: RecapView): {
  title: string;
  told?: Text;
} {
  switch (ending) {
    case 'home':
      return { title: 'Safe in the kitchen' };
    case 'hid':
      return {
        title: 'A long wait in a wardrobe',
        told: t`${foundBy} finds what you dropped, and gives up looking for you.`,
      };
    case 'ran':
      return { title: 'Down the back stairs', told: t`You keep everything, but ${foundBy} got a good look at you.` };
    case 'bluffed':
      return { title: 'Talked your way out', told: t`“${excuse}” ${foundBy} believes every word.` };
    case 'won':
      return { title: 'The loud way out', told: t`${foundBy} will have a headache, and a story to tell.` };
    case 'beaten':
    case 'deserted':
      return { title: 'Thrown down the stairs', told: t`${foundBy} has the last word, and the sack.` };
    case 'caught':
      return { title: 'Turned out and shaken', told: t`“${excuse}” ${foundBy} looks at you, and then at the sack.` };
  }
}

/** By the least that the haul must be worth. */
const VERDICTS: [worth: number, mood: Mood, words: string][] = [
  [120, 'pleased', 'I shall have to sit down.'],
  [80, 'pleased', 'Now that is what I call turning down a bed.'],
  [45, 'pleased', 'Tidy work. Wash your hands.'],
  [15, 'pleased', 'It all helps.'],
  [1, 'wary', 'The candle cost more than that.'],
  [0, 'wary', 'Did you at least dust?'],
];

function aftermath(events: GameEvent[]): Maybe<Text> {
  return narrate(events.filter(({ type }) => type === 'may-miss' || type === 'changed'));
}

function crewRecap(view: RecapView, crew: CrewView, events: GameEvent[]): Screen {
  const { title, told } = story(view);
  const waiting = [
    t`${view.kept.length > 0 && `You add things worth ${coins(total(view.kept))}. `}The pot holds **${coins(crew.haul)}**. It is split when everyone is out, and your share goes to your purse.`,
    ...crew.seats.map((seat) => seatLine(seat, crew)),
  ];
  const { picture, lines } = crew.stage === 'over' ? spoilsOf(crew) : { picture: undefined, lines: waiting };
  return {
    tone: 'good',
    title: t`${title}`,
    picture,
    lines: [
      view.lapsed && t`-# You were away a while, so your part ended without you.`,
      told,
      ...lines,
      aftermath(events),
    ],
    rows: [
      [
        control(view.done, 'Carry on', { style: 'primary' }),
        crew.stage !== 'over' && control({ page: 'here' }, 'Look again'),
      ],
    ],
  };
}

export function recapScreen(view: RecapView, events: GameEvent[]): Screen {
  const { kept, lost, landlady, candles } = view;
  const { title, told } = story(view);
  if (view.crew) return crewRecap(view, view.crew, events);
  const [, mood, verdict] = VERDICTS.find(([least]) => total(kept) >= least) as (typeof VERDICTS)[number];
  return {
    tone: view.ending === 'caught' ? 'alarm' : 'good',
    title: t`${title}`,
    picture: {
      scene: {
        kind: 'kitchen',
        face: landlady.face,
        mood: view.ending === 'caught' ? 'angry' : mood,
        haul: kept.slice(0, 10).map(lookOf),
        candles,
      },
      alt: `${landlady.name} at the kitchen table, on which there is ${named(kept) || 'nothing'}.`,
      told: true,
    },
    lines: [
      view.lapsed && t`-# You were away a while, so the outing ended without you.`,
      told,
      kept.length > 0 &&
        t`**Your haul, worth ${coins(total(kept))}${kept.some((item) => item.opens) && ' and whatever is in the bundles'}:** ${named(kept)}.`,
      lost.length > 0 && t`**Lost:** ${named(lost)}.`,
      t`${landlady.name} looks ${kept.length > 0 ? 'it over' : 'at your empty hands'}. “${verdict}”`,
      aftermath(events),
    ],
    rows: [
      [
        control(view.fence, 'See the fence', { emoji: '💰', style: 'primary' }),
        control(view.done, view.fence ? 'Later' : 'Carry on', { style: view.fence ? undefined : 'primary' }),
      ],
    ],
  };
}
