// Entries that have been through `layer`, set apart as plain data so that they need not go through it again.
import type { Content } from './content.ts';
import { placeOf } from './entries.ts';

export type Overlay = [name: string, value: unknown][];

type Sections = Record<string, unknown>;

export function overlayOf(content: Content, names: Iterable<string>): Overlay {
  return Array.from(names, (name) => {
    const { section, id } = placeOf(name);
    const part = (content as Sections)[section];
    return [name, id === undefined ? part : part instanceof Map ? part.get(id) : (part as Sections)[id]];
  });
}

/** Sections that the overlay leaves alone are shared with `base`, and so is every entry that it does not replace. */
export function overlaid(base: Content, overlay: Overlay, edition: string): Content {
  const content: Sections = { ...base, edition };
  const placed = overlay.map(([name, value]) => ({ ...placeOf(name), value }));
  for (const [section, entries] of Map.groupBy(placed, (entry) => entry.section)) {
    const [part, pairs] = [content[section], entries.map(({ id, value }) => [id, value] as const)];
    if (part instanceof Map) content[section] = new Map([...part, ...pairs]);
    else if (section === 'balance') content[section] = { ...base.balance, ...Object.fromEntries(pairs) };
    else content[section] = entries[0]?.value;
  }
  return content as Content;
}
