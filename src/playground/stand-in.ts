// A local Discord for tests and benchmarks. A real discord.js client logs in to it with `rest: { api: apiUrl }`.
import { PermissionsBitField, type PermissionsString } from 'discord.js';
import type { Channel } from './shapes.ts';
import { Backend } from './stand-in/backend.ts';
import type { Login } from './stand-in/gateway.ts';
import { BOT_ID, BOT_TOKEN, GUILD_ID } from './stand-in/ids.ts';
import { Member } from './stand-in/member.ts';
import { viewerOf } from './stand-in/message.ts';
import { type Rate, RateLimits } from './stand-in/rate-limits.ts';
import type { Failure, LoggedRequest } from './stand-in/rest.ts';
import { type Screen, screenOf } from './stand-in/screen.ts';

export type { Field, Form } from './stand-in/form.ts';
export type { Control, Screen } from './stand-in/screen.ts';
export { shardOf } from './stand-in/session.ts';
export type { Member };

interface MemberOptions {
  admin?: boolean;
  guildId?: string;
  channelId?: string;
}

export class StandIn {
  readonly token = BOT_TOKEN;
  /** The server that is there from the start, and is meant wherever none is named. */
  readonly guildId = GUILD_ID;
  /** A user option takes it. */
  readonly botId = BOT_ID;
  readonly apiUrl: string;
  /** The latest 1,000 REST requests and downloads of uploaded files, oldest first. */
  readonly requests: LoggedRequest[];
  /** Each request that Discord would have refused as the bot's mistake, with the reason. */
  readonly refusals: string[];
  /** Each time that a shard has identified or resumed. */
  readonly logins: Login[];
  readonly #backend: Backend;

  private constructor(backend: Backend) {
    this.#backend = backend;
    this.apiUrl = backend.apiUrl;
    this.requests = backend.rest.requests;
    this.logins = backend.gateway.logins;
    this.refusals = backend.rest.refusals;
  }

  static async start(): Promise<StandIn> {
    return new StandIn(await Backend.start());
  }

  /** `inn` and `general`, until one is deleted, and then any threads. */
  get channels(): Channel[] {
    return this.channelsOf(GUILD_ID);
  }

  channelsOf(guildId: string): Channel[] {
    return this.#backend.channels.of(guildId);
  }

  /** How many requests have been answered with 429. */
  get rateLimited(): number {
    return this.#backend.rest.rateLimited;
  }

  /** Resolves once commands are registered and a bot is online to answer them. */
  commandsRegistered(guildId: string = GUILD_ID): Promise<void> {
    return this.#backend.ready(guildId);
  }

  /** The same name always has the same id. They type in their server's first channel, unless told otherwise. */
  member(
    name: string,
    { admin = false, guildId = GUILD_ID, channelId = this.channelsOf(guildId)[0]?.id ?? '' }: MemberOptions = {},
  ): Member {
    return new Member(this.#backend, this.#backend.users.join(name, admin), channelId);
  }

  /** What everyone can see, in every channel, oldest first. */
  publicScreens(): Screen[] {
    return this.#backend.messages
      .all()
      .filter((message) => !viewerOf(message))
      .map(screenOf);
  }

  failNext(failure: Failure): void {
    this.#backend.rest.failNext(failure);
  }

  /** Limits each route in each channel, from now on. There are no limits at first, nor after `false`. */
  limitRates(rate: Rate | false = { requests: 5, perMs: 5000 }): void {
    this.#backend.rest.limits = rate ? new RateLimits(rate) : undefined;
  }

  /** The addresses of the files uploaded so far answer 404 from now on. */
  expireUploads(): void {
    this.#backend.uploads.expireAll();
  }

  /** As a moderator deletes a public message, or a member dismisses a private one. */
  deleteMessage(messageId: string): void {
    this.#backend.messages.delete(messageId);
  }

  /** Returns the thread's id, which serves wherever a channel's does. */
  startThread(channelId: string, name: string): string {
    return this.#backend.channels.startThread(channelId, name).id;
  }

  /** Edits there fail with 50083, until a new message opens it again. */
  archiveThread(threadId: string): void {
    this.#backend.channels.setThreadState(threadId, 'archived');
  }

  /** Posts and edits there fail with 160005. */
  lockThread(threadId: string): void {
    this.#backend.channels.setThreadState(threadId, 'locked');
  }

  reopenThread(threadId: string): void {
    this.#backend.channels.setThreadState(threadId, 'open');
  }

  /** Deletes a thread, or a channel with its threads. */
  deleteChannel(channelId: string): void {
    const { channels, messages } = this.#backend;
    const gone = channels.delete(channelId);
    for (const message of messages.all()) if (gone.includes(message.channelId)) messages.delete(message.id);
  }

  /** A channel's threads have its permissions. */
  denyPermissions(channelId: string, permissions: PermissionsString[]): void {
    this.#backend.channels.denyBot(channelId, PermissionsBitField.resolve(permissions));
  }

  restorePermissions(channelId: string): void {
    this.denyPermissions(channelId, []);
  }

  /** Another server with the bot in it, and its own `inn` and `general`. Returns its id. */
  addGuild(): string {
    return this.#backend.guilds.add();
  }

  /** Its channels answer 50001, and its members cannot reach the bot. */
  removeBot(guildId: string = GUILD_ID): void {
    this.#backend.guilds.setPresence(guildId, 'removed');
  }

  /** Its channels answer 503, and its members cannot reach the bot. */
  beginOutage(guildId: string = GUILD_ID): void {
    this.#backend.guilds.setPresence(guildId, 'unavailable');
  }

  /** Adds the bot again, or ends an outage. */
  restoreGuild(guildId: string = GUILD_ID): void {
    this.#backend.guilds.setPresence(guildId, 'present');
  }

  /** For `/gateway/bot`, which otherwise says one for each thousand servers. */
  recommendShards(count: number): void {
    this.#backend.recommendedShards = count;
  }

  /** Closes every shard's socket, or one's. 1006 cuts it, and 4007 and 4009 allow no resume. */
  dropGateway(code = 4000, shardId?: number): void {
    this.#backend.gateway.drop(code, shardId);
  }

  close(): Promise<void> {
    return this.#backend.close();
  }
}
