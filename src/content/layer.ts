// Lays packs one over another and checks what they add up to. All content comes this way.

import { createHash } from 'node:crypto';
import { clausesOf } from './checks/clauses.ts';
import type { Draft } from './checks/draft.ts';
import { crossCheck, warningsOf } from './checks/index.ts';
import { COLLECTIONS, type Content, SINGLES } from './content.ts';
import { type Entry, entriesOf, nameOf } from './entries.ts';
import { type Finding, locate } from './locate.ts';
import { isLoneDialog } from './lone-dialog.ts';
import { ContentError, type Fault, type Path, type Problem } from './problem.ts';
import type { Source } from './source.ts';

/** Files that are written together, and so may not share an id. A file that could not be parsed is its problem. */
export type Pack = (Source | Problem)[];

export interface Change {
  entry: string;
  /** The file that had the entry until now, if any did. */
  replaces?: string;
}

export interface Layered {
  content: Content;
  /** A list for each pack. */
  changes: Change[][];
  /** What is probably a mistake, but can be played. */
  warnings: Problem[];
}

/** Throws a `ContentError` with every problem that can be found. */
export function layer(packs: Pack[]): Layered {
  const unread = packs.flat().filter((file) => 'message' in file);
  const findings: Finding[] = [];
  const changes: Change[][] = [];
  const top = new Map<string, Entry>();

  for (const pack of packs) {
    const changed: Change[] = [];
    changes.push(changed);
    for (const source of pack.filter((file) => 'data' in file)) {
      const entries = entriesOf(source);
      if (entries.length === 0) findings.push({ source, path: [], message: 'this file is empty: it has no entries' });
      for (const entry of entries) {
        const below = top.get(nameOf(entry))?.source;
        const twice = below && pack.includes(below) ? [duplicate(entry, below)] : [];
        for (const fault of [...entry.faults, ...twice]) findings.push({ ...fault, source });
        changed.push({ entry: nameOf(entry), replaces: below?.file });
        top.set(nameOf(entry), entry);
      }
    }
  }

  const draft = draftOf([...top.values()]);
  const traced = (fault: Fault): Finding => {
    const entry = top.get(fault.path.slice(0, 2).join('.')) ?? top.get(String(fault.path[0]));
    return { ...fault, source: entry?.source };
  };
  // An unread file may hold the very ids that would be called unknown.
  const all = unread.length === 0 ? findings.concat(crossCheck(draft).map(traced)) : findings;
  if (unread.length + all.length > 0) throw new ContentError([...unread, ...locate(all)]);
  return {
    content: { ...draft.content, edition: editionOf(packs) } as Content,
    changes,
    warnings: locate(warningsOf(draft).map(traced)),
  };
}

function editionOf(packs: Pack[]): string {
  const digest = createHash('sha1');
  for (const file of packs.flat()) if ('text' in file) digest.update(file.text);
  return digest.digest('base64url').slice(0, 12);
}

function duplicate({ source, section, id }: Entry, first: Source): Fault {
  const path: Path = id === undefined ? [section] : [section, id];
  const what = isLoneDialog(source) ? `the dialog "${id}"` : 'this';
  return { path, message: `${first.file} has ${what} too; keep one of the two` };
}

function draftOf(entries: Entry[]): Draft {
  const sections = Map.groupBy(entries, (entry) => entry.section);
  const content: Record<string, unknown> = {};
  for (const section of Object.keys(COLLECTIONS)) {
    const sound = sections.get(section)?.filter((entry) => entry.value !== undefined);
    content[section] = new Map(sound?.map(({ id, value }) => [id, value]));
  }
  for (const section of Object.keys(SINGLES)) content[section] = sections.get(section)?.[0]?.value;
  const numbers = new Map(sections.get('balance')?.map(({ id, value }) => [id, value]));
  const tables = Object.keys(SINGLES.balance.shape).map((name) => [name, numbers.get(name)]);
  content.balance = tables.every(([, value]) => value) ? Object.fromEntries(tables) : undefined;
  const ids = new Map(
    sections.entries().map(([section, all]) => [section, new Set(all.flatMap(({ id }) => id ?? []))]),
  );
  const drafted = content as Draft['content'];
  return { content: drafted, ids, clauses: [...clausesOf(drafted)] };
}
