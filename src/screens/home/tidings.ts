// The gazette, and what a returning player is told.
import type { AwayView } from '../../game/morning/away.ts';
import type { GazetteView, Story } from '../../game/world/tidings.ts';
import { control, type Screen } from '../screen.ts';
import { date, member, moment, type Text, t } from '../text.ts';
import { a, candlesLine, capital, clockLine, coins, eventLine, listed } from '../words.ts';
import { innPicture } from './board.ts';

function told(story: Story): Text {
  switch (story.type) {
    case 'event':
      return t`📣 **${capital(story.name)}.** ${story.text}`;
    case 'milestone':
      return t`🏦 **${story.name}.** ${story.text}`;
    case 'arrived':
      return t`⭐ **${story.name}**, ${story.title}, has ${story.again ? 'come back' : 'taken a room'}.`;
    case 'missed':
      return t`❗ ${story.guest} has mislaid ${a(story.item)}. The management is baffled.`;
    case 'searched':
      return t`🚨 The magistrate has turned out the pockets of ${member(story.playerId)}.`;
    case 'shared':
      return t`🗝️ ${member(story.playerId)} has told the staff something about ${story.guest}. It is in your \`/journal\`.`;
    case 'said':
      return t`📰 ${story.text}`;
    case 'suspected':
      return t`👁️ **${listed(story.guests)}** missed something, and your suspicion rose to ${story.suspicion}.`;
    case 'unmissed':
      return t`😇 Nobody missed what you took.`;
    case 'confiscated':
      return story.names.length > 0
        ? t`🚨 **The magistrate searched you.** He took ${listed(story.names.map(a))}, and fined you ${coins(story.fine)}.`
        : t`🚨 **The magistrate searched you,** found nothing, and very nearly apologised.`;
  }
}

export function gazetteScreen(view: GazetteView): Screen {
  return {
    tone: 'calm',
    title: t`The Tallow Gazette\n-# ${date(view.date + 43_200_000)}`,
    lines: view.tidings.map(({ at, story }) => t`${told(story)} (${moment(at)})`),
    rows: [[control({ page: 'here' }, 'Play', { emoji: '🕯️' })]],
    self: { page: 'gazette', topic: `${view.day}` },
  };
}

export function awayScreen(view: AwayView): Screen {
  const stories = [...view.own, ...view.public.filter(({ story }) => story.type !== 'event')];
  return {
    tone: 'calm',
    title: t`While you were gone`,
    picture: innPicture(view.inn),
    lines: [
      ...stories.map(({ story }) => told(story)),
      stories.length === 0 && t`Guests came and went, and kept their belongings. It has been very dull.`,
      clockLine(view.inn.clock),
      eventLine(view.inn.event),
      candlesLine(view.candles),
    ],
    rows: [[control(view.done, 'Carry on', { style: 'primary' })]],
  };
}
