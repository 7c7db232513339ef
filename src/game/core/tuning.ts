// The balance numbers as they stand for someone. Events, gear and raid targets all change them in the same way.

import { LRUCache } from 'lru-cache';
import type { Content } from '../../content/content.ts';
import { modified } from '../../content/modifiers.ts';
import type { Inn } from './context.ts';
import { wordsIn } from './words.ts';

export type Modifiers = Record<string, number>;

const plainOf = new WeakMap<Content, Content>();
const variants = new WeakMap<Content, LRUCache<string, Content>>();

/** The content with the modifiers of the debt's milestones, of the running event and these, and no others. */
export function inForce(content: Content, inn: Inn, more: Modifiers[] = []): Content {
  const plain = plainOf.get(content) ?? content;
  if (inn.event === null && inn.milestones === '' && more.length === 0) return plain;
  const event = inn.event === null ? undefined : plain.events.get(inn.event);
  const reached = wordsIn(inn.milestones).map((id) => plain.milestones.get(id)?.modifiers ?? {});
  const tables = [...reached, ...(event ? [event.modifiers] : []), ...more];
  const [cache, key] = [variants.getOrInsertComputed(plain, () => new LRUCache({ max: 500 })), JSON.stringify(tables)];
  const changed = cache.get(key) ?? { ...plain, balance: modified(plain.balance, ...tables) };
  cache.set(key, changed);
  plainOf.set(changed, plain);
  return changed;
}
