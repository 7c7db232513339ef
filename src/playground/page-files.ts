// Serves the page's own files, as they are written: there is no build step.
import { readdirSync, readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { extname, join } from 'node:path';
import { shipped } from '../package-root.ts';

const FOLDER = shipped('src', 'playground', 'page');

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};

const HEADERS = {
  'cache-control': 'no-cache',
  'x-content-type-options': 'nosniff',
  'cross-origin-resource-policy': 'same-origin',
  // Trusted Types make the browser itself refuse innerHTML.
  'content-security-policy':
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
};

export const servePageFile: RequestListener = ({ url = '' }, response) => {
  const name = url.slice(1).replace(/\?.*/, '') || 'index.html';
  const type = CONTENT_TYPES[extname(name)];
  if (!type || !readdirSync(FOLDER).includes(name)) response.writeHead(404).end();
  else response.writeHead(200, { ...HEADERS, 'content-type': type }).end(readFileSync(join(FOLDER, name)));
};
