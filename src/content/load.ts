// The content that ships in content/.
import { createHash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shipped } from '../package-root.ts';
import type { Content } from './content.ts';
import { layer, type Pack } from './layer.ts';
import { readSource } from './source.ts';

export { ContentError } from './problem.ts';

let read: Pack | undefined;
let loaded: Content | undefined;
const releases = new WeakMap<Content, string>();

/** Loaded once, and shared by every inn. Throws a `ContentError` that lists what is wrong with it. */
export function loadShipped(): Content {
  loaded ??= layer([shippedPack()]).content;
  return loaded;
}

/** A digest of the shipped content and of the code that checks it. Under another, a server's pack is checked again. */
export function releaseOf(content: Content): string {
  return releases.getOrInsertComputed(content, ({ edition }) => {
    const digest = createHash('sha1').update(edition);
    for (const file of globSync('**/*.?s', { cwd: import.meta.dirname }).toSorted())
      digest.update(readFileSync(join(import.meta.dirname, file)));
    return digest.digest('base64url');
  });
}

export function shippedPack(): Pack {
  read ??= globSync('**/*', { cwd: shipped('content') })
    .filter((file) => /\.toml$/i.test(file))
    // Seeded draws follow the order of the entries, so it must not depend on the file system.
    .toSorted()
    .map((file) => readSource(shipped('content', file), join('content', file)));
  return read;
}
