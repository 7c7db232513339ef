import type { GameEvent } from '../../game/core/context.ts';
import type { Destination } from '../../game/goals/story.ts';
import type { KitchenView } from '../../game/home/kitchen.ts';
import { errandLine } from '../goals/goals.ts';
import { narrate } from '../news.ts';
import { type Control, control, type Screen } from '../screen.ts';
import { secretLine } from '../secrets.ts';
import { t } from '../text.ts';
import { a, candlesLine, clockLine, coins, eventLine, firstName, suspicionLine } from '../words.ts';
import { innPicture } from './board.ts';

const PLACES: Record<Destination, { name: string; going: string; emoji: string; description: string }> = {
  landing: {
    name: 'The landing',
    going: 'Go stealing',
    emoji: '🕯️',
    description: 'Pick a door, and rob whoever is behind it',
  },
  'common-room': {
    name: 'The common room',
    going: 'Work the room',
    emoji: '🍺',
    description: 'Serve, eavesdrop and charm: it all tells tonight',
  },
  company: { name: 'Talk to someone', going: 'Talk', emoji: '💬', description: 'The staff, the guests, the well' },
  journal: { name: 'Your journal', going: 'Journal', emoji: '📓', description: 'Secrets, topics and every timer' },
  stroll: {
    name: 'The house',
    going: 'Look around',
    emoji: '🗺️',
    description: 'Walk about, and keep an eye out for stars',
  },
  goals: { name: 'Your goals', going: 'Goals', emoji: '📜', description: 'Contracts, your collection, and the debt' },
  fence: {
    name: 'The fence',
    going: 'See the fence',
    emoji: '💰',
    description: 'Sell your loot, then on to the shops and the bank',
  },
  sack: {
    name: 'Your sack',
    going: 'Open your sack',
    emoji: '🎒',
    description: 'Look at your loot, open bundles, read letters',
  },
};

export function kitchenScreen(view: KitchenView, events: GameEvent[]): Screen {
  const { sack, places, next, accusation, story } = view;
  const lead = story.errand?.lead;
  // Selling comes before the story, and an accusation before either.
  const same = lead?.to === next;
  const primary = accusation ? 'accusation' : lead && (same || next !== 'fence') ? 'story' : 'next';
  const styleOf = (which: typeof primary): Control['style'] => (which === primary ? 'primary' : undefined);
  const destinations = story.opened.map((place) => {
    const { name, emoji, description } = PLACES[place];
    return control(places[place], name, { emoji, description });
  });
  return {
    tone: 'calm',
    title: t`The Crooked Candle`,
    picture: innPicture(view.inn),
    lines: [
      narrate(events),
      accusation && t`❗ **${accusation.name}** has missed ${a(accusation.item)}, and wants a word with you.`,
      clockLine(view.inn.clock),
      eventLine(view.inn.event),
      t`${candlesLine(view.candles)} · 💰 **${coins(view.coins)}** · 🎒 **${sack.count}**/${sack.holds}${sack.count > 0 && `, worth ${sack.worth}`}`,
      suspicionLine(view.suspicion),
      story.errand && errandLine(story.errand),
      story.waiting !== undefined && t`-# 📖 ${story.waiting}`,
      ...view.secrets
        .filter(({ prize }) => prize)
        .slice(0, 3)
        .map(secretLine),
    ],
    menus: [{ placeholder: 'Go to…', options: destinations }],
    rows: [
      [
        accusation && control(accusation.face, `Face ${firstName(accusation.name)}`, { emoji: '❗', style: 'primary' }),
        lead && control(lead, lead.text, { emoji: '📖', style: styleOf('story') }),
        control(!same && places[next], PLACES[next].going, {
          emoji: PLACES[next].emoji,
          style: styleOf('next'),
        }),
        control({ page: 'help' }, 'Help'),
      ],
    ],
  };
}
