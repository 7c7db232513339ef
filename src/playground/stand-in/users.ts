// People and the bot, as Discord describes them.
import { PermissionFlagsBits as Permission } from 'discord.js';
import type { User } from '../shapes.ts';
import { BOT_ID, BOT_NAME, stableId } from './ids.ts';

export const BOT_USER = { id: BOT_ID, username: BOT_NAME, discriminator: '0', avatar: null, bot: true };
export const JOINED_AT = '2026-01-01T00:00:00.000Z';
export const BOT_MEMBER = { user: BOT_USER, roles: [], joined_at: JOINED_AT, flags: 0 };

export const EVERYONE_MAY =
  Permission.ViewChannel |
  Permission.SendMessages |
  Permission.SendMessagesInThreads |
  Permission.AttachFiles |
  Permission.EmbedLinks |
  Permission.UseApplicationCommands;

/** Everyone is a member of every server. */
export class Users extends Map<string, User> {
  join(name: string, admin: boolean): User {
    const user = { id: stableId('user', name), name, admin };
    this.set(user.id, user);
    return user;
  }
}

export function adminRoleOf(guildId: string): string {
  return stableId('admin role', guildId);
}

export function permissionsOf(user: User): bigint {
  return user.admin ? EVERYONE_MAY | Permission.ManageGuild : EVERYONE_MAY;
}

function userJson({ id, name }: User): object {
  return { id, username: name.toLowerCase(), global_name: name, discriminator: '0', avatar: null };
}

export function memberJson(user: User, guildId: string): { user: object; [field: string]: unknown } {
  return {
    user: userJson(user),
    roles: user.admin ? [adminRoleOf(guildId)] : [],
    permissions: permissionsOf(user).toString(),
    joined_at: JOINED_AT,
    flags: 0,
  };
}
