// Checks what a server's pack would be after a change. It is pure, and slow for a large pack, so a worker runs it.
import { entriesOf, nameOf, placeOf } from '../content/entries.ts';
import { type Layered, layer, type Pack } from '../content/layer.ts';
import { MOST_BYTES, MOST_ENTRIES, SIZE_LIMIT } from '../content/limits.ts';
import { shippedPack } from '../content/load.ts';
import { type Overlay, overlayOf } from '../content/overlay.ts';
import { ContentError, type Problem } from '../content/problem.ts';
import { parseSource, type Source } from '../content/source.ts';
import { type Texts, textsOf, tomlOf } from '../content/texts.ts';
import type { Table } from '../content/write.ts';

/** What an export is called. Problems in the server's pack are given by their lines in it. */
export const EXPORT = 'our-inn.toml';
/** More than anyone will read. */
const MOST_TOLD = 2000;

export interface Order {
  own: Texts;
  file?: { name: string; bytes: Uint8Array };
}

export interface Findings {
  first: Problem[];
  total: number;
}

export interface Accepted {
  texts: [name: string, toml: string][];
  overlay: Overlay;
  warnings: Findings;
}

export type Verdict = Accepted | { problems: Findings; dialogs: string[] };

export function findingsOf(problems: Problem[]): Findings {
  return { first: problems.slice(0, MOST_TOLD), total: problems.length };
}

export function sourcesIn(pack: Pack): Source[] {
  return pack.filter((file) => 'data' in file);
}

/** The server's pack and the file as two packs. What the file replaces is left out, so that it can mend a fault. */
export function packsOf({ own, file }: Order): { kept: Pack; given: Pack; names: Set<string> } {
  const given = file ? [parseSource(file.name, file.bytes)] : [];
  const replaced = new Set(sourcesIn(given).flatMap(entriesOf).map(nameOf));
  const names = new Set([...own.keys(), ...replaced]);
  const kept = names.size > replaced.size ? [parseSource(EXPORT, Buffer.from(tomlOf(own)))] : [];
  for (const { data } of sourcesIn(kept)) {
    for (const { section, id } of replaced.intersection(own).values().map(placeOf)) {
      if (id === undefined) delete data[section];
      else delete (data[section] as Table)[id];
    }
  }
  return { kept, given, names };
}

/** What `layer` returns, or the problems that it throws. */
export function tryLayering(...packs: Pack[]): Layered | ContentError {
  try {
    return layer([shippedPack(), ...packs]);
  } catch (error) {
    if (error instanceof ContentError) return error;
    throw error;
  }
}

export function review(order: Order): Verdict {
  const { kept, given, names } = packsOf(order);
  const file = order.file?.name ?? EXPORT;
  const tooMuch = (excess: string): Verdict => ({
    problems: findingsOf([{ file, path: [], message: `with this, the inn's own content would be ${excess}` }]),
    dialogs: [],
  });
  if (names.size > MOST_ENTRIES) return tooMuch(`${names.size} entries, and the limit is ${MOST_ENTRIES}`);

  const layered = tryLayering(kept, given);
  if (layered instanceof ContentError) {
    const faulty = sourcesIn(given)
      .flatMap(entriesOf)
      .filter(({ section, value }) => section === 'dialogs' && value);
    return { problems: findingsOf(layered.problems), dialogs: faulty.flatMap(({ id }) => id ?? []) };
  }
  const texts = new Map([...order.own, ...textsOf(sourcesIn(given))]);
  if (Buffer.byteLength(tomlOf(texts)) > MOST_BYTES) return tooMuch(`over the limit of ${SIZE_LIMIT}`);
  return {
    texts: [...texts],
    overlay: overlayOf(layered.content, names),
    warnings: findingsOf(layered.warnings.filter((warning) => warning.file === file)),
  };
}
