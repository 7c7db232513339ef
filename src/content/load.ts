// The content that ships in content/.
import { globSync } from 'node:fs';
import { join } from 'node:path';
import { shipped } from '../package-root.ts';
import type { Content } from './content.ts';
import { layer, type Pack } from './layer.ts';
import { readSource } from './source.ts';

export { ContentError } from './problem.ts';

let loaded: Content | undefined;

/** Loaded once, and shared by every inn. Throws a `ContentError` that lists what is wrong with it. */
export function loadShipped(): Content {
  loaded ??= layer([shippedPack()]).content;
  return loaded;
}

export function shippedPack(): Pack {
  return (
    globSync('**/*', { cwd: shipped('content') })
      .filter((file) => /\.toml$/i.test(file))
      // Seeded draws follow the order of the entries, so it must not depend on the file system.
      .toSorted()
      .map((file) => readSource(shipped('content', file), join('content', file)))
  );
}
