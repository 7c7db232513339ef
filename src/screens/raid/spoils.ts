import type { CrewView } from '../../game/raid/board.ts';
import type { Screen } from '../screen.ts';
import { t } from '../text.ts';
import { lookOf } from '../theft/frame.ts';
import { a, coins, listed } from '../words.ts';
import { nameOf, seatLine } from './crew.ts';

/** How it all ended, once everyone is out. */
export function spoilsOf(view: CrewView): Pick<Screen, 'picture' | 'lines'> {
  const { seats, spoils, haul } = view;
  const loudest = Math.max(...seats.map(({ noise }) => noise), 1);
  const crew = seats.map(({ tag, hand, role, fate = 'home', share = 0, noise }) => ({
    tag,
    face: hand?.face,
    role,
    fate,
    share,
    noisiest: noise === loudest,
  }));
  const best = listed([...new Set(spoils.map(({ name }) => a(name)))].slice(0, 3));
  return {
    picture: {
      scene: { kind: 'spoils', crew, haul: spoils.map(lookOf), total: haul },
      alt: `The crew round the kitchen table, on which is a haul worth ${coins(haul)}.`,
    },
    lines: [
      haul > 0
        ? t`The haul came to **${coins(haul)}**, with ${best}. It is fenced, and split.`
        : t`The haul came to nothing at all.`,
      ...seats.map((seat) => seatLine(seat, view)),
      ...seats.map((seat) => seat.palmed && t`🤨 ${nameOf(seat)} was seen to palm something.`),
    ],
  };
}
