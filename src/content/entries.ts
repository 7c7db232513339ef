// Cuts a file into entries and checks each against its schema alone, so that one bad entry hides no other's problems.
import { z } from 'zod';
import { COLLECTIONS, pack } from './content.ts';
import { faultsOf, WORDING } from './issues.ts';
import type { Fault } from './problem.ts';
import type { Source } from './source.ts';

export interface Entry {
  source: Source;
  section: string;
  /** Absent in a section of which there is one. */
  id?: string;
  /** Absent if the entry has faults. */
  value?: unknown;
  faults: Fault[];
}

const table = z.record(z.string(), z.unknown());

export function entriesOf(source: Source): Entry[] {
  return Object.entries(source.data).flatMap(([section, body]) =>
    Object.hasOwn(COLLECTIONS, section) && table.safeParse(body).success
      ? Object.entries(body as object).map(([id, each]) => parseEntry({ source, section, id }, { [id]: each }))
      : [parseEntry({ source, section }, body)],
  );
}

function parseEntry(place: Omit<Entry, 'faults'>, body: unknown): Entry {
  const { data, error } = pack.safeParse({ [place.section]: body }, WORDING);
  if (error) return { ...place, faults: faultsOf(pack, error.issues) };
  const parsed = (data as Record<string, Record<string, unknown>>)[place.section];
  return { ...place, value: place.id === undefined ? parsed : parsed?.[place.id], faults: [] };
}

/** What an entry is known by in every pack: `items.cork`, or `balance`. */
export function nameOf({ section, id }: Pick<Entry, 'section' | 'id'>): string {
  return id === undefined ? section : `${section}.${id}`;
}
