// Text channels and their threads, and what the bot may do in each.
import { EventEmitter } from 'node:events';
import { ChannelType, OverwriteType, PermissionFlagsBits as Permission } from 'discord.js';
import type { Channel } from '../shapes.ts';
import { apiError } from './errors.ts';
import { BOT_ID, stableId } from './ids.ts';
import { EVERYONE_MAY, JOINED_AT } from './users.ts';

export interface GuildChannel extends Channel {
  guildId: string;
  deniedToBot?: bigint;
  state?: ThreadState;
}

export type ThreadState = 'open' | 'archived' | 'locked';

export class Channels extends EventEmitter<{ changed: [guildId: string, event: string, json: object] }> {
  readonly #byId = new Map<string, GuildChannel>();
  readonly #byGuild = new Map<string, Set<GuildChannel>>();
  #threadsStarted = 0;

  /** Oldest first, so threads come last. */
  of(guildId: string): GuildChannel[] {
    return [...(this.#byGuild.get(guildId) ?? [])];
  }

  get(id: string): GuildChannel {
    const channel = this.#byId.get(id);
    if (!channel) throw apiError('unknownChannel');
    return channel;
  }

  add(channel: GuildChannel): void {
    this.#byId.set(channel.id, channel);
    this.#byGuild.getOrInsertComputed(channel.guildId, () => new Set()).add(channel);
  }

  startThread(parentId: string, name: string): GuildChannel {
    const { guildId, type } = this.get(parentId);
    if (type === ChannelType.PublicThread) throw new Error('A thread cannot hold another.');
    const id = stableId('thread', `${++this.#threadsStarted}`);
    this.add({ id, name, type: ChannelType.PublicThread, guildId, parentId, state: 'open' });
    this.#announce(id, 'CREATE');
    return this.get(id);
  }

  setThreadState(id: string, state: ThreadState): void {
    if (!this.get(id).parentId) throw new Error('That channel is not a thread.');
    this.get(id).state = state;
    this.#announce(id, 'UPDATE');
  }

  /** Returns the ids of all that went: a channel takes its threads with it. */
  delete(id: string): string[] {
    const gone = this.of(this.get(id).guildId).filter((channel) => channel.id === id || channel.parentId === id);
    for (const channel of gone.toReversed()) {
      this.#announce(channel.id, 'DELETE');
      this.#byId.delete(channel.id);
      this.#byGuild.get(channel.guildId)?.delete(channel);
    }
    return gone.map((channel) => channel.id);
  }

  /** Replaces the bot's overwrite in a channel; `0n` denies nothing. */
  denyBot(id: string, permissions: bigint): void {
    if (this.get(id).parentId) throw new Error('A thread has the permissions of its channel. Deny them there.');
    this.get(id).deniedToBot = permissions;
    this.#announce(id, 'UPDATE');
  }

  botPermissions(id: string): bigint {
    return EVERYONE_MAY & ~(this.get(this.get(id).parentId ?? id).deniedToBot ?? 0n);
  }

  /** Throws as Discord would, unless the bot can see the channel and has these permissions in it. */
  requireAccess(id: string, needed = 0n): void {
    const granted = this.botPermissions(id);
    if (!(granted & Permission.ViewChannel)) throw apiError('missingAccess');
    if (needed & ~granted) throw apiError('missingPermissions');
  }

  /** A new message opens an archived thread again, unless it is locked. */
  admitPost(id: string): void {
    const { parentId, state } = this.get(id);
    this.requireAccess(id, parentId ? Permission.SendMessagesInThreads : Permission.SendMessages);
    if (state === 'locked') throw apiError('threadLocked');
    if (state === 'archived') this.setThreadState(id, 'open');
  }

  admitEdit(id: string): void {
    const { state } = this.get(id);
    if (state === 'locked') throw apiError('threadLocked');
    if (state === 'archived') throw apiError('threadArchived');
  }

  json(id: string): object {
    const { name, type, guildId, parentId, state, deniedToBot: denied } = this.get(id);
    const common = { id, name, type, guild_id: guildId };
    if (!parentId) {
      const overwrite = { id: BOT_ID, type: OverwriteType.Member, allow: '0', deny: `${denied}` };
      return { ...common, permission_overwrites: denied ? [overwrite] : [] };
    }
    const thread_metadata = {
      archived: state !== 'open',
      locked: state === 'locked',
      auto_archive_duration: 1440,
      archive_timestamp: JOINED_AT,
    };
    return { ...common, parent_id: parentId, thread_metadata };
  }

  #announce(id: string, change: 'CREATE' | 'UPDATE' | 'DELETE'): void {
    const { guildId, parentId } = this.get(id);
    this.emit('changed', guildId, `${parentId ? 'THREAD' : 'CHANNEL'}_${change}`, this.json(id));
  }
}
