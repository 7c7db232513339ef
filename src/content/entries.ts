// Cuts a file into entries and checks each against its schema alone, so that one bad entry hides no other's problems.
import { z } from 'zod';
import { COLLECTIONS, pack } from './content.ts';
import { faultsOf, WORDING } from './issues.ts';
import { idFromName, isLoneDialog } from './lone-dialog.ts';
import type { Fault } from './problem.ts';
import { salvage } from './shapes.ts';
import type { Source } from './source.ts';

export interface Entry {
  source: Source;
  section: string;
  /** Absent in a section of which there is one. */
  id?: string;
  /** As it is in the file. */
  written: unknown;
  /** Absent if the entry has faults, except that a dialog keeps the parts that have none. */
  value?: unknown;
  faults: Fault[];
}

const table = z.record(z.string(), z.unknown());

const parsed = new WeakMap<Source, Entry[]>();

/** Worked out once for each file, so the shipped entries are not checked again under each server's pack. */
export function entriesOf(source: Source): Entry[] {
  return parsed.getOrInsertComputed(source, parseFile);
}

function parseFile(source: Source): Entry[] {
  if (isLoneDialog(source)) return [parseLoneDialog(source)];
  return Object.entries(source.data).flatMap(([section, body]) =>
    (Object.hasOwn(COLLECTIONS, section) || section === 'balance') && table.safeParse(body).success
      ? Object.entries(body as object).map(([id, each]) => parseEntry({ source, section, id }, each))
      : [parseEntry({ source, section }, body)],
  );
}

function parseLoneDialog(source: Source): Entry {
  const id = idFromName(source.file);
  const entry = parseEntry({ source, section: 'dialogs', id }, source.data);
  const message = `this file is one dialog; move this to another file, or write the dialog under [dialogs.${id}]`;
  const isSection = ({ path }: Fault): boolean => Object.hasOwn(pack.shape, path[2] ?? '');
  return { ...entry, faults: entry.faults.map((fault) => (isSection(fault) ? { ...fault, message } : fault)) };
}

function parseEntry(place: Omit<Entry, 'faults' | 'written'>, body: unknown): Entry {
  const { section, id } = place;
  const alone = { [section]: id === undefined ? body : { [id]: body } };
  const { data, error } = pack.safeParse(alone, WORDING);
  if (error) {
    const value = section === 'dialogs' && id ? salvage(COLLECTIONS.dialogs, body) : undefined;
    return { ...place, written: body, value, faults: faultsOf(pack, alone, error.issues) };
  }
  const sound = (data as Record<string, Record<string, unknown>>)[section];
  return { ...place, written: body, value: id === undefined ? sound : sound?.[id], faults: [] };
}

/** What an entry is known by in every pack: `items.cork`, or `looks`. */
export function nameOf({ section, id }: Pick<Entry, 'section' | 'id'>): string {
  return id === undefined ? section : `${section}.${id}`;
}

export function placeOf(name: string): Pick<Entry, 'section' | 'id'> {
  const [section = '', id] = name.split('.');
  return { section, id };
}
