// Who may do what where, by what the gateway has told discord.js. None of it costs a request.
import { type BaseInteraction, type Client, Events, PermissionFlagsBits, type PermissionsBitField } from 'discord.js';

/** What a post needs, by the names that Discord's settings show. */
function neededToPost(inThread: boolean): Record<string, bigint> {
  const { ViewChannel, SendMessages, SendMessagesInThreads, AttachFiles } = PermissionFlagsBits;
  return inThread
    ? { 'View Channel': ViewChannel, 'Attach Files': AttachFiles, 'Send Messages in Threads': SendMessagesInThreads }
    : { 'View Channel': ViewChannel, 'Send Messages': SendMessages, 'Attach Files': AttachFiles };
}

/** All that the bot ever asks for. A raid may be in a thread. */
export const PERMISSIONS = Object.values({ ...neededToPost(false), ...neededToPost(true) });

export function missingToPost(granted: Readonly<PermissionsBitField> | null, inThread = false): string[] {
  return Object.entries(neededToPost(inThread)).flatMap(([name, flag]) => (granted?.has(flag) ? [] : [name]));
}

export function isAdmin({ memberPermissions }: BaseInteraction<'cached'>): boolean {
  return memberPermissions.has(PermissionFlagsBits.ManageGuild);
}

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
