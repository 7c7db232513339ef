// A pack as each entry's own TOML, by name. Comparing, replacing and exporting entries then needs no parsing.
import { parse } from 'smol-toml';
import { entriesOf, nameOf, placeOf } from './entries.ts';
import { child } from './shapes.ts';
import type { Source } from './source.ts';
import { type Table, writeEntry } from './write.ts';

export type Texts = Map<string, string>;

/** For files with no problems. Comments and layout are not kept. */
export function textsOf(sources: Source[]): Texts {
  return new Map(
    sources.flatMap(entriesOf).map((entry) => [nameOf(entry), writeEntry(nameOf(entry), entry.written as Table)]),
  );
}

export function tomlOf(texts: Texts): string {
  return [...texts.values()].join('\n');
}

export function readEntry(name: string, text: string): Table {
  const { section, id } = placeOf(name);
  const body = parse(text)[section];
  return (id === undefined ? body : child(body, id)) as Table;
}
