// The one server, and its members.
import { ChannelType, PermissionFlagsBits as Permission } from 'discord.js';
import type { User } from '../shapes.ts';
import type { Channels, GuildChannel } from './channels.ts';
import { GUILD_ID, stableId } from './ids.ts';
import { ADMIN_ROLE_ID, BOT_USER, EVERYONE_MAY, JOINED_AT } from './users.ts';

const GUILD_NAME = 'Playground';

export class Guild {
  readonly users = new Map<string, User>();
  readonly #channels: Channels;

  constructor(channels: Channels) {
    this.#channels = channels;
    for (const name of ['inn', 'general']) {
      channels.add({ id: stableId('channel', name), name, type: ChannelType.GuildText, guildId: GUILD_ID });
    }
  }

  get channels(): GuildChannel[] {
    return this.#channels.of(GUILD_ID);
  }

  join(name: string, admin: boolean): User {
    const user = { id: stableId('user', name), name, admin };
    this.users.set(user.id, user);
    return user;
  }

  channelJson(id: string): object {
    return this.#channels.json(id);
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
      channels: this.channels.filter(({ parentId }) => !parentId).map(({ id }) => this.channelJson(id)),
      threads: this.channels.filter(({ state }) => state === 'open').map(({ id }) => this.channelJson(id)),
      members: [{ user: BOT_USER, roles: [], joined_at: JOINED_AT, flags: 0 }],
    };
  }
}
