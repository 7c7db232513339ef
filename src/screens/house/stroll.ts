import type { GameEvent } from '../../game/core/context.ts';
import type { StrollView } from '../../game/house/stroll.ts';
import { lockedLine, termsOf } from '../dialog/dialog.ts';
import { narrate } from '../news.ts';
import { control, type Screen } from '../screen.ts';
import { t } from '../text.ts';
import { a, capital, listed } from '../words.ts';
import { floorScene, goingOf, MOST_SIGNPOSTS, planOf, signpost } from './floor.ts';

const EMOJI = { star: '✨', thing: '🤏', chest: '🧰', place: undefined };

/** "To the yard", but "Upstairs". */
const wayTo = (name: string): string => name.replace(/^The /, 'To the ');

export function strollScreen(view: StrollView, events: GameEvent[]): Screen {
  const { floor, here, stops, underfoot, through } = view;
  const places = stops.filter(({ sort }) => sort === 'place');
  const signposts = places.slice(0, MOST_SIGNPOSTS).map((stop, i) => signpost(stop, `${i + 1}`));
  const options = stops.map((stop) =>
    control(stop.go, `${stop.sort === 'place' ? `${places.indexOf(stop) + 1}. ` : ''}${capital(stop.name)}`, {
      emoji: EMOJI[stop.sort],
      description: stop.offers.join(' · ') || (stop.go && goingOf(stop.go)) || undefined,
    }),
  );
  return {
    tone: 'calm',
    title: t`${capital(here?.name ?? floor.chart.name)}${here && t`\n-# ${capital(floor.chart.name)}`}`,
    picture: {
      scene: floorScene(floor, { figures: [{ ...floor.at, who: 'you' }], signposts }),
      alt: `${planOf(floor.chart)}. You are ${here ? `at ${here.name}` : 'between places'}. Elsewhere: ${listed(stops.map(({ name }) => name)) || 'nothing'}.`,
      told: true,
    },
    lines: [
      narrate(events),
      here?.text !== undefined && t`${here.text}`,
      floor.stars.length > 0 && t`✨ Something sparkles nearby.`,
      underfoot.length > 0 &&
        t`On the ground: **${listed(underfoot.map(({ name }) => a(name)))}**.${!underfoot[0]?.take && ' Your sack is full.'}`,
      ...view.uses.map(lockedLine),
    ],
    menus: [
      { placeholder: 'Walk to…', options },
      { placeholder: 'Pick up…', options: underfoot.map(({ name, take }) => control(take, capital(name))) },
    ],
    rows: [
      view.uses.map((use, i) => control(use.say, use.text + termsOf(use), { style: i === 0 ? 'primary' : undefined })),
      [
        through &&
          control(through, wayTo(through.name), { emoji: '🚪', style: view.uses.length === 0 ? 'primary' : undefined }),
        control(view.back, 'Back to work'),
      ],
    ],
  };
}
