// The servers, and whether the bot can reach each.
import { ChannelType, PermissionFlagsBits as Permission } from 'discord.js';
import type { Channels } from './channels.ts';
import { apiError } from './errors.ts';
import type { Gateway } from './gateway.ts';
import { GUILD_ID, stableId } from './ids.ts';
import { adminRoleOf, BOT_MEMBER, EVERYONE_MAY, JOINED_AT } from './users.ts';

/** `removed` means that the bot has been sent away, and `unavailable` that Discord has an outage there. */
export type Presence = 'present' | 'removed' | 'unavailable';

interface Guild {
  id: string;
  name: string;
  presence: Presence;
}

export class Guilds {
  readonly #byId = new Map<string, Guild>();
  readonly #channels: Channels;
  readonly #gateway: Gateway;

  constructor(channels: Channels, gateway: Gateway) {
    this.#channels = channels;
    this.#gateway = gateway;
    channels.on('changed', (guildId, event, json) => {
      if (this.#get(guildId).presence === 'present') gateway.dispatch(guildId, event, json);
    });
    this.#found(GUILD_ID, 'Playground', (name) => stableId('channel', name));
  }

  /** Those that the bot is in, available or not. */
  joined(): Guild[] {
    return [...this.#byId.values()].filter(({ presence }) => presence !== 'removed');
  }

  /** The nth has the same id in every run. */
  add(): string {
    const id = stableId('guild', `${this.#byId.size}`);
    this.#found(id, `Server ${this.#byId.size}`, (name) => stableId('channel', `${id}:${name}`));
    return id;
  }

  setPresence(id: string, presence: Presence): void {
    this.#get(id).presence = presence;
    if (presence === 'present') this.#gateway.dispatch(id, 'GUILD_CREATE', this.json(id));
    else this.#gateway.dispatch(id, 'GUILD_DELETE', presence === 'unavailable' ? { id, unavailable: true } : { id });
  }

  /** The server that a channel is in. Throws as Discord would, unless the bot can reach it. */
  reach(channelId: string): string {
    const { id, presence } = this.#get(this.#channels.get(channelId).guildId);
    if (presence === 'removed') throw apiError('missingAccess');
    if (presence === 'unavailable') throw apiError('outage');
    return id;
  }

  json(id: string): object {
    const channels = this.#channels.of(id);
    return {
      id,
      name: this.#get(id).name,
      owner_id: stableId('owner', id),
      unavailable: false,
      joined_at: JOINED_AT,
      preferred_locale: 'en-US',
      features: [],
      roles: [
        { id, name: '@everyone', position: 0, permissions: `${EVERYONE_MAY}` },
        { id: adminRoleOf(id), name: 'Admin', position: 1, permissions: `${Permission.ManageGuild}` },
      ],
      channels: channels.filter(({ parentId }) => !parentId).map((channel) => this.#channels.json(channel.id)),
      threads: channels.filter(({ state }) => state === 'open').map((thread) => this.#channels.json(thread.id)),
      members: [BOT_MEMBER],
    };
  }

  #found(id: string, name: string, channelIdOf: (name: string) => string): void {
    this.#byId.set(id, { id, name, presence: 'present' });
    for (const channel of ['inn', 'general']) {
      this.#channels.add({ id: channelIdOf(channel), name: channel, type: ChannelType.GuildText, guildId: id });
    }
    this.setPresence(id, 'present');
  }

  #get(id: string): Guild {
    const guild = this.#byId.get(id);
    if (!guild) throw new Error(`There is no server ${id}.`);
    return guild;
  }
}
