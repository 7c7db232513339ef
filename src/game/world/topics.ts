// What a guest likes to talk about, and what they cannot bear to.
import type { Archetype } from '../../content/schema/people.ts';
import type { World } from '../core/context.ts';

export type Attitude = 'fond' | 'sore' | 'mild';

export function attitudeTo(topic: string, { topics }: { topics: string[] }): Attitude {
  return topic === topics[0] ? 'fond' : topic === topics[1] ? 'sore' : 'mild';
}

/** A topic that has left the content is still talked of, by its id. */
export function topicName({ content }: World, topic: string): string {
  return content.topics.get(topic)?.name ?? topic.replaceAll('-', ' ');
}

export function remarkOn({ content, chance }: World, topic: string, attitude: Attitude): string {
  return chance.pick(content.topics.get(topic)?.[attitude] ?? ['Hm.']);
}

/** Those of their trade come first, and then any others. Which they love and hate is chance, unless `fond` says. */
export function drawTopics({ content, chance }: World, archetype: Archetype, fond?: string): string[] {
  const fitting = [fond ?? [], chance.shuffled(archetype.topics), chance.shuffled([...content.topics.keys()])].flat();
  const topics = chance.shuffled([...new Set(fitting)].slice(0, content.balance.charming.topics));
  return fond ? [fond, ...topics.filter((topic) => topic !== fond)] : topics;
}
