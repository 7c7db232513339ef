// What the cross-checks are given.
import type { COLLECTIONS, Content } from '../content.ts';
import type { Path } from '../problem.ts';
import type { Dialog } from '../schema/dialog.ts';
import type { Condition, Effects } from '../schema/language.ts';
import type { Salvaged } from '../shapes.ts';

export type Collection = keyof typeof COLLECTIONS;

/** Layered content before it is known to be whole. */
export interface Draft {
  /** The entries that fit their schemas, and of each dialog the parts that do. */
  content: Omit<Pick<Content, Collection> & Partial<Content>, 'dialogs'> & { dialogs: Map<string, Salvaged<Dialog>> };
  /** The ids of each section that was written, faulty entries included: naming one is not a second mistake. */
  ids: Map<string, Set<string>>;
  /** Of every condition and effect in `content`. */
  clauses: Clause[];
}

/** One key of a condition or an effect. A key with a list makes a clause of each entry. */
export interface Clause {
  kind: 'conditions' | 'effects';
  key: keyof Condition | keyof Effects;
  value: unknown;
  path: Path;
}
