// Every entry that an inn has, by name, as its author would write it.
import type { Content } from '../content/content.ts';
import { placeOf } from '../content/entries.ts';
import { shippedPack } from '../content/load.ts';
import { child } from '../content/shapes.ts';
import { readEntry, type Texts, textsOf } from '../content/texts.ts';
import type { Table } from '../content/write.ts';
import { sourcesIn } from './review.ts';

let written: Texts | undefined;

export function shippedTexts(): Texts {
  written ??= textsOf(sourcesIn(shippedPack()));
  return written;
}

export class Catalogue {
  readonly content: Content;
  /** The server's own, even if they are set aside. */
  readonly own: Texts;

  constructor(content: Content, own: Texts) {
    this.content = content;
    this.own = own;
  }

  /** The server's own come first. */
  names(): string[] {
    return [...new Set([...this.own.keys(), ...shippedTexts().keys()])];
  }

  text(name: string): string | undefined {
    return this.own.get(name) ?? shippedTexts().get(name);
  }

  /** What it is called in the game, if anything. */
  called(name: string): string | undefined {
    const { section, id = '' } = placeOf(name);
    const entries = this.content[section as keyof Content];
    const entry = entries instanceof Map ? entries.get(id) : undefined;
    return [child(entry, 'name'), child(entry, 'title')].find((each) => typeof each === 'string');
  }

  /** A copy, without the defaults that checking fills in. */
  entry<T = Table>(name: string): T | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : (readEntry(name, text) as T);
  }
}

export type Changes = Record<'adds' | 'replaces' | 'replacesShipped' | 'removes' | 'restores', string[]>;

export function changesBetween(before: Texts, after: Texts): Changes {
  const changes: Changes = { adds: [], replaces: [], replacesShipped: [], removes: [], restores: [] };
  for (const [name, text] of after) {
    if (!before.has(name)) changes[shippedTexts().has(name) ? 'replacesShipped' : 'adds'].push(name);
    else if (before.get(name) !== text) changes.replaces.push(name);
  }
  for (const name of before.keys())
    if (!after.has(name)) changes[shippedTexts().has(name) ? 'restores' : 'removes'].push(name);
  return changes;
}

export function isUnchanged(changes: Changes): boolean {
  return Object.values(changes).every((names) => names.length === 0);
}
