// A form is only a way of writing TOML, which then takes the same path as an upload.
import type { Table } from '../../content/write.ts';
import type { Catalogue } from '../catalogue.ts';

export type FormKind = 'guest' | 'item' | 'npc' | 'shop' | 'toml';

/** By field. */
export type Typed<Field extends string = string> = Record<Field, string>;

export interface Filled {
  kind: FormKind;
  /** The entry that is being edited, and a digest of it as it was when the form was opened. Empty for a new one. */
  name: string;
  stamp: string;
  typed: Typed;
}

export interface Template<Field extends string = string> {
  section: 'people' | 'items' | 'shops';
  /** Nothing for an entry that the form cannot show. */
  read(catalogue: Catalogue, id: string): Typed<Field> | undefined;
  /** Entries by name. What an existing one has and the form does not ask for stays as it is. */
  write(catalogue: Catalogue, id: string, typed: Typed<Field>): Record<string, Table>;
}

export function linesOf(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || []);
}

export function inLines(text: string | string[]): string {
  return [text].flat().join('\n');
}

/** What is not a number stays as it was typed, for checking to refuse. */
export function numberIn(text: string): number | string {
  return /^-?\d{1,9}$/.test(text) ? Number(text) : text;
}

export function withoutArticle(name: string): string {
  return name.replace(/^(an?|the|his|her|their) +/i, '');
}
