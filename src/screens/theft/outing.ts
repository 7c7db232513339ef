import type { GameEvent } from '../../game/core/context.ts';
import type { OutingView } from '../../game/theft/outing.ts';
import { narrate } from '../news.ts';
import { withCrew } from '../raid/panel.ts';
import type { Screen } from '../screen.ts';
import { t } from '../text.ts';
import { bedsideScreen } from './bedside.ts';
import { burdenScreen } from './burden.ts';
import { corridorScreen } from './corridor.ts';
import { dangerScreen } from './danger.ts';
import { type InRoom, kitchenButton, meterLines } from './frame.ts';
import { fistScreen, ringScreen } from './hands.ts';
import { pileScreen } from './pile.ts';

function placeScreen(view: OutingView, events: GameEvent[]): Screen {
  const { place } = view;
  const news = narrate(events);
  const room = view as InRoom<unknown>;
  switch (place.at) {
    case 'danger':
      return dangerScreen({ ...view, place }, news);
    case 'landing':
      return corridorScreen({ ...view, place }, news);
    case 'sack':
      return burdenScreen({ ...view, place }, news);
    case 'bedside':
      return bedsideScreen({ ...room, place }, news);
    case 'pile':
      return pileScreen({ ...room, place }, news);
    case 'ring':
      return ringScreen({ ...room, place }, news, events);
    case 'fist':
      return fistScreen({ ...room, place }, news);
  }
}

export function outingScreen(view: OutingView, events: GameEvent[]): Screen {
  const screen = placeScreen(view, events);
  if (view.candle.left > 0 || view.place.at === 'danger') return withCrew(screen, view.crew);
  return {
    tone: 'uneasy',
    title: t`The candle goes out`,
    picture: screen.picture,
    lines: [
      narrate(events),
      t`You know the back stairs by heart. Nothing else is to be found in the dark.`,
      ...meterLines(view),
    ],
    rows: [[kitchenButton(view, 'primary')]],
  };
}
