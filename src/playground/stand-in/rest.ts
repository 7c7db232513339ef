// The plumbing of the REST API: routing, the token, bodies, error replies, and failures on demand.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { RESTJSONErrorCodes as Code } from 'discord.js';
import { ApiError, apiError, invalidBody } from './errors.ts';
import { BOT_TOKEN, newId } from './ids.ts';
import type { Attachment } from './message.ts';
import { partsOf } from './multipart.ts';
import type { RateLimits } from './rate-limits.ts';

const LOG_LENGTH = 1000;

export interface ApiRequest {
  /** The value of a `:name` in the route's path. */
  param(name: string): string;
  query: URLSearchParams;
  body: unknown;
  uploads: Attachment[];
}

export interface Route {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** A path with a `:token` is authorized by that, and any other by the bot's token. */
  path: string;
  /** Returns the JSON of the reply, or nothing for a 204. */
  handle(request: ApiRequest): object | undefined;
}

export interface LoggedRequest {
  method: string;
  /** Without the version or the query, as `/channels/1/messages`. */
  path: string;
}

export interface Failure {
  /** Matched against the method and path, as `POST /channels/1/messages`. */
  route: RegExp;
  status: number;
  code?: number;
  /** How many requests fail; one unless given. discord.js tries a 5xx four times. */
  times?: number;
  /** The request takes effect, and only its reply is an error. */
  applied?: boolean;
  /** For a 429: the seconds to wait, one unless given, and whether every route must. */
  retryAfter?: number;
  global?: boolean;
}

export class Rest {
  /** The latest requests, oldest first. */
  readonly requests: LoggedRequest[] = [];
  /** The latest requests that were the bot's own mistake, each with the reason. */
  readonly refusals: string[] = [];
  /** How many requests have been answered with 429. */
  rateLimited = 0;
  limits: RateLimits | undefined;
  readonly #routes: (Route & { pattern: RegExp })[];
  readonly #failures = new Set<Failure & { times: number }>();

  constructor(routes: Route[]) {
    this.#routes = routes.map((route) => ({
      ...route,
      pattern: new RegExp(`^${route.path.replaceAll(/:(\w+)/g, '(?<$1>[^/]+)')}$`),
    }));
  }

  failNext(failure: Failure): void {
    this.#failures.add({ times: 1, ...failure });
  }

  record(method: string, path: string): void {
    append(this.requests, { method, path });
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = '', url = '', headers } = request;
    const [fullPath = '', search] = url.split('?');
    const path = fullPath.replace(/^\/api\/v10/, '').replace('%40', '@');
    this.record(method, path);
    const failure = this.#takeFailure(`${method} ${path}`);
    const route = this.#routes.find((candidate) => candidate.method === method && candidate.pattern.test(path));

    try {
      const { body, uploads } = await readBody(request);
      if (!route) throw apiError('unknownRoute');
      const params = route.pattern.exec(path)?.groups ?? {};
      if (!params.token && headers.authorization !== `Bot ${BOT_TOKEN}`) throw apiError('unauthorized');
      const verdict = params.channel ? this.limits?.count(`${method} ${route.path}`, params.channel) : undefined;
      if (verdict) response.setHeaders(new Headers(verdict.headers));
      if (verdict?.retryAfter) return this.#slowDown(response, verdict);
      const apiRequest = {
        param: (name: string) => params[name] ?? '',
        query: new URLSearchParams(search),
        body,
        uploads,
      };
      const result = failure && !failure.applied ? undefined : route.handle(apiRequest);

      if (failure?.status === 429) this.#slowDown(response, failure);
      else if (failure) reply(response, failure.status, { code: failure.code ?? 0, message: 'Failed on demand' });
      else if (result) reply(response, 200, result);
      else response.writeHead(204).end();
    } catch (error) {
      // A bot that was killed halfway through a request has made no mistake.
      if (!request.complete) return;
      const { status, code, message } = error instanceof ApiError ? error : invalidBody(String(error));
      const isMistake = (status === 400 && code !== Code.InvalidActionOnArchivedThread) || !route;
      if (isMistake) append(this.refusals, `${method} ${route?.path ?? path}: ${message}`);
      reply(response, status, { code, message });
    }
  }

  #slowDown(
    response: ServerResponse,
    { retryAfter = 1, global = false }: Pick<Failure, 'retryAfter' | 'global'>,
  ): void {
    this.rateLimited++;
    response.setHeader('retry-after', Math.ceil(retryAfter));
    response.setHeader('x-ratelimit-scope', global ? 'global' : 'user');
    if (global) response.setHeader('x-ratelimit-global', 'true');
    reply(response, 429, { message: 'You are being rate limited.', retry_after: retryAfter, global });
  }

  #takeFailure(request: string): Failure | undefined {
    const failure = this.#failures.values().find(({ route }) => route.test(request));
    if (failure && --failure.times <= 0) this.#failures.delete(failure);
    return failure;
  }
}

function append<T>(log: T[], entry: T): void {
  if (log.push(entry) > LOG_LENGTH) log.shift();
}

function reply(response: ServerResponse, status: number, json: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(json));
}

async function readBody(request: IncomingMessage): Promise<Pick<ApiRequest, 'body' | 'uploads'>> {
  const bytes = Buffer.concat(await request.toArray());
  const type = request.headers['content-type'] ?? '';
  if (!type.startsWith('multipart/')) {
    return { body: bytes.length ? JSON.parse(bytes.toString()) : undefined, uploads: [] };
  }
  const parts = partsOf(bytes, type);
  const uploads = parts.flatMap(({ filename: name, contentType, bytes }) =>
    name === undefined ? [] : { id: newId(), name, contentType, bytes },
  );
  return { body: JSON.parse(String(parts.find(({ name }) => name === 'payload_json')?.bytes ?? '{}')), uploads };
}
