// Discord's side of the protocol, put together. The test harness and the playground's page are its two clients.
import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { type LoopbackServer, serveOnLoopback } from '../loopback.ts';
import { Channels } from './channels.ts';
import { Commands } from './commands.ts';
import { Gateway } from './gateway.ts';
import { Guilds } from './guilds.ts';
import { Interactions } from './interactions.ts';
import { Messages } from './messages.ts';
import { Rest } from './rest.ts';
import { applicationRoutes, channelRoutes, interactionRoutes } from './routes.ts';
import { Uploads } from './uploads.ts';
import { Users } from './users.ts';

const GUILDS_A_SHARD = 1000;

export class Backend {
  readonly gateway = new Gateway();
  readonly channels = new Channels();
  readonly guilds = new Guilds(this.channels, this.gateway);
  readonly users = new Users();
  readonly commands = new Commands();
  readonly messages = new Messages();
  readonly uploads = new Uploads();
  readonly interactions = new Interactions(this);
  readonly rest = new Rest([
    ...applicationRoutes(this.commands, () => ({ url: this.#gatewayUrl, shards: this.#shards })),
    ...interactionRoutes(this.interactions, this.messages),
    ...channelRoutes(this.guilds, this.channels, this.messages),
  ]);
  /** Unless it is set, the count follows the number of servers. */
  recommendedShards: number | undefined;
  #server!: LoopbackServer;

  private constructor() {}

  static async start(): Promise<Backend> {
    const backend = new Backend();
    const { gateway, guilds, messages, uploads, rest } = backend;
    backend.#server = await serveOnLoopback(0, {
      onRequest: (request, response) =>
        backend.serveAttachment(request, response) ||
        backend.#serveUpload(request, response) ||
        rest.serve(request, response),
      onSocket: (socket) => gateway.accept(socket, { url: backend.#gatewayUrl, guilds }),
    });
    messages.origin = backend.#server.origin;
    uploads.origin = backend.#server.origin;
    return backend;
  }

  get apiUrl(): string {
    return `${this.#server.origin}/api`;
  }

  get #gatewayUrl(): string {
    return this.#server.origin.replace('http', 'ws');
  }

  get #shards(): number {
    return this.recommendedShards ?? Math.max(Math.ceil(this.guilds.joined().length / GUILDS_A_SHARD), 1);
  }

  /** Resolves once there are commands, and a bot online to answer them in this server. */
  async ready(guildId: string): Promise<void> {
    if (!this.commands.registered) await once(this.commands, 'registered');
    while (!this.gateway.serves(guildId)) await once(this.gateway, 'connected');
  }

  /** Answers a request for an attachment's address. Returns false, and does nothing, for any other. */
  serveAttachment({ url = '' }: IncomingMessage, response: ServerResponse): boolean {
    const id = /^\/attachments\/(\d+)\//.exec(url)?.[1];
    if (!id) return false;
    const file = this.messages.attachment(id);
    if (!file) response.writeHead(404).end();
    else {
      response.setHeader('content-type', file.contentType);
      response.setHeader('cache-control', 'private, max-age=3600, immutable');
      response.setHeader('content-security-policy', "sandbox; default-src 'none'");
      response.end(file.bytes);
    }
    return true;
  }

  #serveUpload({ method = '', url = '' }: IncomingMessage, response: ServerResponse): boolean {
    if (!url.startsWith('/ephemeral-attachments/')) return false;
    this.rest.record(method, url.replace(/\?.*/, ''));
    const bytes = this.uploads.at(url);
    if (bytes)
      response
        .writeHead(200, { 'content-type': 'application/octet-stream', 'content-length': bytes.length })
        .end(bytes);
    else response.writeHead(404).end('This content is no longer available.');
    return true;
  }

  close(): Promise<void> {
    return this.#server.close();
  }
}
