// From a file on disk to parsed TOML, or to the reason why not.
import { readFileSync, statSync } from 'node:fs';
import { getSystemErrorMessage } from 'node:util';
import { parse, TomlError } from 'smol-toml';
import { MOST_BYTES, SIZE_LIMIT } from './limits.ts';
import type { Problem } from './problem.ts';

/** It also drops a byte-order mark. */
const utf8 = new TextDecoder('utf-8', { fatal: true });

/** What breaks the syntax while looking right on the screen. */
const LOOKALIKES: [RegExp, string][] = [
  [/[“”„‘’]/, 'curly quotes cannot open or close a text; use straight ones (") there'],
  [/^\s*```/, 'this is the fence of a Markdown code block; delete this line and the closing one'],
  [/\r/, 'lines cannot end with CR alone; save the file with LF or CRLF line endings'],
  [/[^\S \t]|\p{Cf}/u, 'this line has a no-break space or an invisible character outside quotes; type it again'],
];

export interface Source {
  file: string;
  text: string;
  data: Record<string, unknown>;
}

/** `file` is what messages call the file at `location`. */
export function readSource(location: string, file: string = location): Source | Problem {
  try {
    const stats = statSync(location);
    if (stats.isDirectory()) return refuse(file, 'this is a folder; name the files in it');
    if (!stats.isFile()) return refuse(file, 'this is not an ordinary file');
    if (stats.size > MOST_BYTES) return tooLarge(file);
    return parseSource(file, readFileSync(location));
  } catch (error) {
    const { errno } = error as NodeJS.ErrnoException;
    if (errno === undefined) throw error;
    return refuse(file, `this file cannot be read: ${getSystemErrorMessage(errno)}`);
  }
}

export function tooLarge(file: string): Problem {
  return refuse(file, `this file is over the limit of ${SIZE_LIMIT}`);
}

export function parseSource(file: string, bytes: Uint8Array): Source | Problem {
  let text: string;
  try {
    // The parser would keep the CR inside a multi-line string.
    text = utf8.decode(bytes).replaceAll('\r\n', '\n');
  } catch {
    return refuse(file, 'this file is not UTF-8 text; save it again with the encoding set to UTF-8');
  }
  try {
    return { file, text, data: parse(text) };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    return { ...refuse(file, syntaxMessage(error, text)), line: error.line };
  }
}

function syntaxMessage(error: TomlError, text: string): string {
  const line = text.split('\n')[error.line - 1] ?? '';
  const outsideProse = line.replaceAll(/"[^"]*"|'[^']*'|#.*/g, '');
  const [, cause] = LOOKALIKES.find(([pattern]) => pattern.test(outsideProse)) ?? [];
  if (cause) return cause;
  const [reason] = error.message.replace('Invalid TOML document: ', '').split('\n');
  return `this is not valid TOML at column ${error.column}: ${reason}`;
}

function refuse(file: string, message: string): Problem {
  return { file, path: [], message };
}
