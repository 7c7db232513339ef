// The one server: its channels, its members, and what the bot may do where.
import { ChannelType, OverwriteType, PermissionFlagsBits as Permission } from 'discord.js';
import type { Channel, User } from '../shapes.ts';
import { apiError } from './errors.ts';
import type { Gateway } from './gateway.ts';
import { BOT_ID, BOT_NAME, GUILD_ID, stableId } from './ids.ts';

const GUILD_NAME = 'Playground';
export const BOT_USER = { id: BOT_ID, username: BOT_NAME, discriminator: '0', avatar: null, bot: true };

const JOINED_AT = '2026-01-01T00:00:00.000Z';
const ADMIN_ROLE_ID = stableId('role', 'admin');
const EVERYONE_MAY =
  Permission.ViewChannel |
  Permission.SendMessages |
  Permission.AttachFiles |
  Permission.EmbedLinks |
  Permission.UseApplicationCommands;

export function permissionsOf(user: User): bigint {
  return user.admin ? EVERYONE_MAY | Permission.ManageGuild : EVERYONE_MAY;
}

export function userJson({ id, name }: User): object {
  return { id, username: name.toLowerCase(), global_name: name, discriminator: '0', avatar: null };
}

export function memberJson(user: User): object {
  return {
    user: userJson(user),
    roles: user.admin ? [ADMIN_ROLE_ID] : [],
    permissions: permissionsOf(user).toString(),
    joined_at: JOINED_AT,
    flags: 0,
  };
}

export class Guild {
  channels: Channel[] = ['inn', 'general'].map((name) => ({ id: stableId('channel', name), name }));
  readonly users = new Map<string, User>();
  readonly #deniedToBot = new Map<string, bigint>();
  readonly #gateway: Gateway;

  constructor(gateway: Gateway) {
    this.#gateway = gateway;
  }

  join(name: string, admin: boolean): User {
    const user = { id: stableId('user', name), name, admin };
    this.users.set(user.id, user);
    return user;
  }

  channel(id: string): Channel {
    const channel = this.channels.find((candidate) => candidate.id === id);
    if (!channel) throw apiError('unknownChannel');
    return channel;
  }

  deleteChannel(id: string): void {
    this.#gateway.dispatch('CHANNEL_DELETE', this.channelJson(id));
    this.channels = this.channels.filter((channel) => channel.id !== id);
  }

  /** Replaces the bot's overwrite in a channel; `0n` denies nothing. */
  denyBot(channelId: string, permissions: bigint): void {
    this.#deniedToBot.set(channelId, permissions);
    this.#gateway.dispatch('CHANNEL_UPDATE', this.channelJson(channelId));
  }

  botPermissions(channelId: string): bigint {
    return EVERYONE_MAY & ~(this.#deniedToBot.get(channelId) ?? 0n);
  }

  /** Throws as Discord would, unless the bot can see the channel and has these permissions in it. */
  requireAccess(channelId: string, needed = 0n): void {
    const granted = this.botPermissions(this.channel(channelId).id);
    if (!(granted & Permission.ViewChannel)) throw apiError('missingAccess');
    if (needed & ~granted) throw apiError('missingPermissions');
  }

  channelJson(id: string): object {
    const denied = this.#deniedToBot.get(id);
    return {
      ...this.channel(id),
      type: ChannelType.GuildText,
      guild_id: GUILD_ID,
      permission_overwrites: denied ? [{ id: BOT_ID, type: OverwriteType.Member, allow: '0', deny: `${denied}` }] : [],
    };
  }

  toJSON(): object {
    return {
      id: GUILD_ID,
      name: GUILD_NAME,
      owner_id: stableId('owner', GUILD_NAME),
      unavailable: false,
      joined_at: JOINED_AT,
      preferred_locale: 'en-US',
      features: [],
      member_count: this.users.size + 1,
      roles: [
        { id: GUILD_ID, name: '@everyone', position: 0, permissions: `${EVERYONE_MAY}` },
        { id: ADMIN_ROLE_ID, name: 'Admin', position: 1, permissions: `${Permission.ManageGuild}` },
      ],
      channels: this.channels.map(({ id }) => this.channelJson(id)),
      members: [{ user: BOT_USER, roles: [], joined_at: JOINED_AT, flags: 0 }],
    };
  }
}
