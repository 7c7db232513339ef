// What the bot may do where, by what the gateway has told discord.js. None of it costs a request.
import { type Client, Events } from 'discord.js';

export function permissionsIn({ channels, user }: Client, channelId: string): bigint {
  const channel = channels.cache.get(channelId);
  return (user && channel && !channel.isDMBased() && channel.permissionsFor(user)?.bitfield) || 0n;
}

/** Calls back with each server in which the bot's permissions may have changed. */
export function watchPermissions(client: Client, changed: (guildId: string) => void): void {
  client.on(Events.ChannelUpdate, (_, channel) => channel.isDMBased() || changed(channel.guildId));
  client.on(Events.GuildRoleUpdate, (_, role) => changed(role.guild.id));
  client.on(Events.GuildRoleDelete, (role) => changed(role.guild.id));
  client.on(Events.GuildMemberUpdate, (_, member) => changed(member.guild.id));
  client.on(Events.GuildCreate, (guild) => changed(guild.id));
  client.on(Events.GuildDelete, (guild) => changed(guild.id));
  client.on(Events.GuildAvailable, (guild) => changed(guild.id));
}
