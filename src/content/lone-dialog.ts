// A file that is one dialog, with `entry_node_id` and `nodes` at its top level, takes its id from its name.
import { hash } from 'node:crypto';
import { parse } from 'node:path';
import { dialog } from './schema/dialog.ts';
import type { Source } from './source.ts';

const MAX_ID = 40;
/** Latin letters that Unicode does not take apart into a letter and an accent. */
const SPELLINGS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
};

export function isLoneDialog({ data }: Source): boolean {
  return Object.keys(dialog.shape).some((key) => key in data);
}

/** `Old Tom (1).TOML` gives `old-tom-1`. */
export function idFromName(file: string): string {
  return slugOf(parse(file).name, 'dialog', MAX_ID);
}

/** A name that an id cannot spell out gets a hash, to keep it apart from others. `noun` goes first if no letter does. */
export function slugOf(given: string, noun: string, longest: number): string {
  const name = given.normalize('NFKD').toLowerCase();
  const plain = name.replaceAll(/[\p{M}'’]/gu, '').replaceAll(/\P{ASCII}/gu, (letter) => SPELLINGS[letter] ?? letter);
  const words = plain.match(/[a-z0-9]+/g) ?? [];
  const slug = (/^[a-z]/.test(words[0] ?? '') ? words : [noun, ...words]).join('-');
  if (words.length > 0 && slug.length <= longest && !/(?![a-z])\p{L}/u.test(plain)) return slug;
  const suffix = `-${hash('sha256', name).slice(0, 8)}`;
  return slug.slice(0, longest - suffix.length).replace(/-$/, '') + suffix;
}
