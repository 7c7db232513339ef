// The changes that need no form, each as a proposal.
import { placeOf } from '../content/entries.ts';
import type { Person } from '../content/schema/people.ts';
import { type Table, writeEntry } from '../content/write.ts';
import { type Catalogue, shippedTexts } from './catalogue.ts';
import type { Proposal } from './drafts.ts';
import { PRIZE } from './forms/guest.ts';
import { faceFor } from './suggestions.ts';

type File = NonNullable<Proposal['file']>;

export function asFile(contents: string | Uint8Array, name = 'form'): File {
  return { name, base64: Buffer.from(contents).toString('base64') };
}

export function writing(entries: Record<string, Table>): File {
  const texts = Object.entries(entries).map(([name, entry]) => writeEntry(name, entry));
  return asFile(texts.join('\n'));
}

/** What an entry is exported with: a speaker's dialog, and a guest's prize. */
export function familyOf(catalogue: Catalogue, name: string): string[] {
  if (!/^(people|objects)\./.test(name)) return [];
  const { dialog, guest } = catalogue.entry<Person>(name) ?? {};
  return [...(guest ? [`items.${guest.prize.item}`] : []), ...(dialog ? [`dialogs.${dialog}`] : [])];
}

/** What the guest form made goes with its guest, and an item is taken out of the server's loot tables. */
export function removing(catalogue: Catalogue, name: string): Proposal {
  const { id } = placeOf(name);
  const made = familyOf(catalogue, name).filter((each) => [`dialogs.${id}`, `items.${id}${PRIZE}`].includes(each));
  const remove = [name, ...(shippedTexts().has(name) ? [] : made)];
  const items = remove.filter((each) => each.startsWith('items.') && !shippedTexts().has(each));
  const tables: Record<string, Table> = {};
  for (const table of items.length > 0 ? catalogue.own.keys().filter((each) => each.startsWith('loot.')) : []) {
    const shares = Object.entries(catalogue.entry(table) ?? {});
    const left = Object.fromEntries(shares.filter(([item]) => !items.includes(`items.${item}`)));
    if (Object.keys(left).length === shares.length) continue;
    if (writeEntry(table, left) === shippedTexts().get(table)) remove.push(table);
    else tables[table] = left;
  }
  return { summary: `removed ${name}`, remove, file: Object.keys(tables).length > 0 ? writing(tables) : undefined };
}

export function withIcon(catalogue: Catalogue, name: string, icon: string): Proposal {
  const file = writing({ [name]: { ...catalogue.entry(name), icon } });
  return { summary: `changed the icon of ${name}`, file, show: name };
}

export function withAnotherFace(catalogue: Catalogue, name: string): Proposal {
  const face = faceFor(catalogue.content, catalogue.text(name) ?? '', { bearded: true });
  const file = writing({ [name]: { ...catalogue.entry(name), face } });
  return { summary: `changed the face of ${name}`, file, show: name };
}
