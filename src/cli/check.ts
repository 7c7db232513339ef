// `crooked-candle check [FILE...]`: says what is wrong with content, or what it amounts to.
import { COLLECTIONS, type Content } from '../content/content.ts';
import { type Change, layer } from '../content/layer.ts';
import { shippedPack } from '../content/load.ts';
import { ContentError, report } from '../content/problem.ts';
import { readSource } from '../content/source.ts';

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

function describeShipped(content: Content): string {
  const sections = Object.keys(COLLECTIONS) as (keyof typeof COLLECTIONS)[];
  const counts = sections.map((section) => `${String(content[section].size).padStart(5)} ${section}`);
  return ['The shipped content has no problems.', ...counts].join('\n');
}

function describePacks(files: string[], changes: Change[][]): string {
  const lines = files.flatMap((file, index) => [`${file} has no problems.`, ...(changes[index] ?? []).map(describe)]);
  return lines.join('\n');
}

function describe({ entry, replaces }: Change): string {
  return replaces ? `  replaces ${entry} (in ${replaces})` : `  adds ${entry}`;
}
