// `crooked-candle check [FILE...]`: says what is wrong with content, or what it amounts to.
import { COLLECTIONS, type Content } from '../content/content.ts';
import { type Change, layer } from '../content/layer.ts';
import { ContentError, loadShipped, shippedPack } from '../content/load.ts';
import { readSource } from '../content/source.ts';

/** Each file is a pack, laid over the shipped content and the files before it. Returns the exit code. */
export function check(files: string[]): number {
  try {
    console.log(files.length === 0 ? describeShipped(loadShipped()) : describePacks(files));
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

function describePacks(files: string[]): string {
  const packs = files.map((file) => [readSource(file)]);
  const { changes } = layer([shippedPack(), ...packs]);
  const lines = files.flatMap((file, index) => [
    `${file} has no problems.`,
    ...(changes[index + 1] ?? []).map(describe),
  ]);
  return lines.join('\n');
}

function describe({ entry, replaces }: Change): string {
  return replaces ? `  replaces ${entry} (in ${replaces})` : `  adds ${entry}`;
}
