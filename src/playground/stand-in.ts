// A local Discord for tests and benchmarks. A real discord.js client logs in to it with `rest: { api: apiUrl }`.
import { PermissionsBitField, type PermissionsString } from 'discord.js';
import type { Channel } from './shapes.ts';
import { Backend } from './stand-in/backend.ts';
import { BOT_TOKEN, GUILD_ID } from './stand-in/ids.ts';
import { Member } from './stand-in/member.ts';
import { viewerOf } from './stand-in/message.ts';
import type { Failure, LoggedRequest } from './stand-in/rest.ts';
import { type Screen, screenOf } from './stand-in/screen.ts';

export type { Field, Form } from './stand-in/form.ts';
export type { Control, Screen } from './stand-in/screen.ts';
export type { Member };

export class StandIn {
  readonly token = BOT_TOKEN;
  readonly guildId = GUILD_ID;
  readonly apiUrl: string;
  /** The latest 1,000 REST requests and downloads of uploaded files, oldest first. */
  readonly requests: LoggedRequest[];
  /** Each request that Discord would have refused as the bot's mistake, with the reason. */
  readonly refusals: string[];
  readonly #backend: Backend;

  private constructor(backend: Backend) {
    this.#backend = backend;
    this.apiUrl = backend.apiUrl;
    this.requests = backend.rest.requests;
    this.refusals = backend.rest.refusals;
  }

  static async start(): Promise<StandIn> {
    return new StandIn(await Backend.start());
  }

  /** `inn` and `general`, until one is deleted, and then any threads. */
  get channels(): Channel[] {
    return this.#backend.guild.channels;
  }

  /** Resolves once commands are registered and a bot is online to answer them. */
  commandsRegistered(): Promise<void> {
    return this.#backend.ready();
  }

  /** The same name always has the same id. They type in the first channel, unless told otherwise. */
  member(name: string, { admin = false, channelId = this.channels[0]?.id ?? '' } = {}): Member {
    return new Member(this.#backend, this.#backend.guild.join(name, admin), channelId);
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

  close(): Promise<void> {
    return this.#backend.close();
  }
}
