// What has just been accomplished, which is told on whatever screen the player comes to.
import type { Events, GameEvent } from '../../game/core/context.ts';
import { narrate } from '../news.ts';
import { type Text, t } from '../text.ts';

const HEADINGS: Record<Events['accomplished']['what'], (name: string) => Text> = {
  begun: (name) => t`📖 **${name}** begins.`,
  step: () => t`📖 **Done.** Next:`,
  quest: (name) => t`📖 **${name}** is finished.`,
  contract: (name) => t`📜 **Contract met:** ${name}`,
  achievement: (name) => t`🏅 **${name}.**`,
};

export function cheers(news: GameEvent[]): Text[] {
  return news
    .filter((event) => event.type === 'accomplished')
    .map(({ what, name, text, rewards }) => t`${HEADINGS[what](name)} ${text} ${narrate(rewards)}`);
}
