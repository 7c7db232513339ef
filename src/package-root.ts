import { findPackageJSON } from 'node:module';
import { dirname, join } from 'node:path';

const root = dirname(findPackageJSON(import.meta.url) as string);

/** The path of something that ships with the package, such as `content` or `migrations`. */
export function shipped(...path: string[]): string {
  return join(root, ...path);
}
