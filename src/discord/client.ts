import { Client, GatewayIntentBits, OAuth2Scopes, Options } from 'discord.js';
import { PERMISSIONS } from './command.ts';

/** A client that asks for no privileged intent, pings nobody, and remembers nothing that an interaction brings. */
export function createClient(api: string | undefined): Client {
  const onlyItself = {
    maxSize: 0,
    keepOverLimit: (who: { id: string; client: Client }): boolean => who.id === who.client.user?.id,
  };
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    allowedMentions: { parse: [] },
    rest: api ? { api } : {},
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: onlyItself, GuildMemberManager: onlyItself }),
  });
}

export function inviteLink(client: Client<true>): string {
  const scopes = [OAuth2Scopes.Bot, OAuth2Scopes.ApplicationsCommands];
  return client.generateInvite({ scopes, permissions: PERMISSIONS });
}
