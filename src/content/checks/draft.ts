// What the cross-checks are given.
import type { COLLECTIONS, Content } from '../content.ts';

export type Collection = keyof typeof COLLECTIONS;

/** Layered content before it is known to be whole. */
export interface Draft {
  /** The entries that fit their schemas. */
  content: Pick<Content, Collection> & Partial<Content>;
  /** The ids of each section that was written, faulty entries included: naming one is not a second mistake. */
  ids: Map<string, Set<string>>;
}
