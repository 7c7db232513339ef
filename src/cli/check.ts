// `crooked-candle check [FILE...]`: says what is wrong with content, or what it amounts to.
import { chartOf } from '../content/chart.ts';
import { COLLECTIONS, type Content } from '../content/content.ts';
import { type Change, layer } from '../content/layer.ts';
import { shippedPack } from '../content/load.ts';
import { ContentError, report } from '../content/problem.ts';
import { readSource } from '../content/source.ts';

type Section = keyof typeof COLLECTIONS;

/** Each file is a pack, laid over the shipped content and the files before it. Returns the exit code. */
export function check(files: string[]): number {
  try {
    const { content, changes, warnings } = layer([shippedPack(), ...files.map((file) => [readSource(file)])]);
    console.log(files.length === 0 ? describeShipped(content) : describePacks(files, changes.slice(1)));
    const given = new Set(files);
    const shown = warnings.filter(({ file }) => given.size === 0 || given.has(file));
    if (shown.length > 0) console.error(report(shown, 'warning'));
    return 0;
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    console.error(error.message);
    return 1;
  }
}

/** What is worth counting among a section's entries. */
function partsOf(content: Content): Partial<Record<Section, Record<string, number>>> {
  const count = <T>(entries: Map<string, T>, test: (entry: T) => unknown): number =>
    [...entries.values()].filter(test).length;
  const { items, people, quests, maps } = content;
  return {
    items: {
      letters: count(items, ({ text, story }) => text && !story),
      fish: count(items, ({ shelf }) => shelf === 'fish'),
      plants: count(items, ({ shelf }) => shelf === 'plants'),
      'sets of armour': count(items, ({ gear }) => gear?.set),
    },
    people: { 'named guests': count(people, ({ guest }) => guest) },
    maps: { stars: [...maps.keys()].flatMap((id) => chartOf(content, id)?.stars ?? []).length },
    quests: { chapters: count(quests, ({ chapter }) => chapter) },
  };
}

function describeShipped(content: Content): string {
  const parts = partsOf(content);
  const counts = (Object.keys(COLLECTIONS) as Section[]).map((section) => {
    const among = Object.entries(parts[section] ?? {}).map(([name, count]) => `${count} ${name}`);
    return `${String(content[section].size).padStart(5)} ${section}${among.length > 0 ? `, with ${among.join(', ')}` : ''}`;
  });
  return ['The shipped content has no problems.', ...counts].join('\n');
}

function describePacks(files: string[], changes: Change[][]): string {
  const lines = files.flatMap((file, index) => [`${file} has no problems.`, ...(changes[index] ?? []).map(describe)]);
  return lines.join('\n');
}

function describe({ entry, replaces }: Change): string {
  return replaces ? `  replaces ${entry} (in ${replaces})` : `  adds ${entry}`;
}
