import { Client, GatewayIntentBits, OAuth2Scopes, Options } from 'discord.js';
import type { Shards } from '../store/shards.ts';
import { PERMISSIONS } from './permissions.ts';
import { makeRequest } from './upload.ts';

/** A client that asks for no privileged intent, pings nobody, and remembers nothing that an interaction brings. */
export function createClient(api: string | undefined, shards?: Shards): Client {
  const onlyItself = {
    maxSize: 0,
    keepOverLimit: (who: { id: string; client: Client }): boolean => who.id === who.client.user?.id,
  };
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    ...(shards ? { shards: shards.ids, shardCount: shards.count } : { shards: 'auto' }),
    allowedMentions: { parse: [] },
    rest: { makeRequest, ...(api && { api }) },
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: onlyItself, GuildMemberManager: onlyItself }),
  });
}

export function inviteLink(client: Client<true>): string {
  const scopes = [OAuth2Scopes.Bot, OAuth2Scopes.ApplicationsCommands];
  return client.generateInvite({ scopes, permissions: PERMISSIONS });
}
