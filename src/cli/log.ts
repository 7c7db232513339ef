// What reaches the log: no token, and no flood from one lasting cause.
import { LRUCache } from 'lru-cache';
import { destination, type Logger, pino, stdSerializers } from 'pino';
import { InnUnavailable } from '../store/unavailable.ts';

const INTERACTION_TOKEN = /(?<=\/(?:interactions|webhooks)\/\d+\/)[^/\s]+/g;
const REMIND_AFTER = 3_600_000;

/** Standard output may be a file on a full disk. Lines then wait, up to a bound, and the bot lives. */
export function standardLog(): Logger {
  return pino(destination({ maxLength: 2 ** 20 }).on('error', () => {}));
}

export function discreet(parent: Logger, token: string): Logger {
  const scrub = (text: unknown): string =>
    String(text).replaceAll(token.replace(/^Bot /, ''), '[token]').replaceAll(INTERACTION_TOKEN, '[token]');
  // An error's other fields may hold a whole request: its address, its headers and a picture.
  const err = (thrown: unknown): object => {
    const { type, code, message, stack } = stdSerializers.err(Error.isError(thrown) ? thrown : Error(String(thrown)));
    return { type, code, message: scrub(message), stack: scrub(stack) };
  };
  const log = parent.child({}, { serializers: { err, reason: scrub } });

  const said = new LRUCache<string, true>({ max: 10_000, ttl: REMIND_AFTER });
  const write = log.error.bind(log);
  log.error = (about: { err?: unknown }, message?: string): void => {
    if (about.err instanceof InnUnavailable) {
      if (about.err.hindrance === 'departed' || said.has(about.err.message)) return;
      said.set(about.err.message, true);
    }
    write(about, message);
  };
  return log;
}
