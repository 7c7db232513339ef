import type { Destination, KitchenView } from '../../game/home/kitchen.ts';
import { control, type Screen } from '../screen.ts';
import { t } from '../text.ts';
import { candlesLine, clockLine, coins, secretLine } from '../words.ts';
import { innPicture } from './board.ts';

const PLACES: Record<Destination, { name: string; going: string; emoji: string; description: string }> = {
  landing: {
    name: 'The landing',
    going: 'Go stealing',
    emoji: '🕯️',
    description: 'Pick a door, and rob whoever is behind it',
  },
  fence: { name: 'The fence', going: 'See the fence', emoji: '💰', description: 'Turn loot into coins' },
  sack: {
    name: 'Your sack',
    going: 'Open your sack',
    emoji: '🎒',
    description: 'Look at your loot, open bundles, read letters',
  },
};

export function kitchenScreen(view: KitchenView): Screen {
  const { sack, places, next } = view;
  const destinations = (Object.keys(PLACES) as Destination[]).map((place) => {
    const { name, emoji, description } = PLACES[place];
    return control(places[place], name, { emoji, description });
  });
  return {
    tone: 'calm',
    title: t`The Crooked Candle`,
    picture: innPicture(view.inn),
    lines: [
      clockLine(view.inn.clock),
      t`${candlesLine(view.candles)} · 💰 **${coins(view.coins)}** · 🎒 **${sack.count}**/${sack.holds}${sack.count > 0 && `, worth ${sack.worth}`}`,
      ...view.secrets.slice(0, 3).map(secretLine),
    ],
    menus: [{ placeholder: 'Go to…', options: destinations }],
    rows: [
      [
        control(places[next], PLACES[next].going, { emoji: PLACES[next].emoji, style: 'primary' }),
        control({ page: 'help' }, 'Help'),
      ],
    ],
  };
}
