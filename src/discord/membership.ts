// Which servers the bot is in. This reads the gateway's own events, because discord.js's cache keeps a server
// that removed the bot between two sessions. A server in an outage is still one that the bot is in.
import {
  type Client,
  GatewayDispatchEvents as Dispatch,
  type GatewayGuildCreateDispatchData,
  type GatewayGuildDeleteDispatchData,
  type GatewayReadyDispatchData,
} from 'discord.js';
import type { Shards } from '../store/shards.ts';

export interface Membership {
  /** At each login of a shard: all of its servers. */
  listed(shard: Shards, servers: Set<string>): void;
  /** Also said of a server that the bot was in already. */
  joined(server: string): void;
  left(server: string): void;
}

export function watchMembership(client: Client, membership: Membership): void {
  client.ws.on(Dispatch.Ready, ({ guilds }: GatewayReadyDispatchData, shardId) => {
    const shard = { ids: [shardId], count: client.options.shardCount ?? 1 };
    membership.listed(shard, new Set(guilds.map(({ id }) => id)));
  });
  client.ws.on(Dispatch.GuildCreate, ({ id }: GatewayGuildCreateDispatchData) => membership.joined(id));
  client.ws.on(Dispatch.GuildDelete, ({ id, unavailable }: GatewayGuildDeleteDispatchData) => {
    if (!unavailable) membership.left(id);
  });
}
