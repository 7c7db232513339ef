// Tells one admin, on their next private reply, that the bot may no longer post somewhere. A restart tells one again.
import type { BaseInteraction } from 'discord.js';
import type { World } from '../game/core/context.ts';
import { pendingPosts } from '../game/world/outbox.ts';
import { lostPermissionLine } from '../screens/hindrances.ts';
import type { Screen } from '../screens/screen.ts';
import { isAdmin, missingToPost } from './permissions.ts';

function missingIn({ guild, client }: BaseInteraction<'cached'>, channelId: string): string[] {
  const channel = guild.channels.cache.get(channelId);
  const granted = channel?.permissionsFor(client.user);
  return granted ? missingToPost(granted, channel?.isThread()) : [];
}

export class Alerts {
  /** By inn: the channels that an admin has been told of, for as long as they stay forbidden. */
  readonly #told = new Map<string, string[]>();

  /** After any visit. With nothing left to post, nothing is forbidden, and the next loss is news again. */
  allClear(innId: string): void {
    this.#told.delete(innId);
  }

  /** The screen, with a line added for each loss that no admin has heard of. */
  addTo(screen: Screen, world: World, interaction: BaseInteraction<'cached'>): Screen {
    if (!world.inn.posting || !isAdmin(interaction)) return screen;
    const forbidden = pendingPosts(world).filter(({ status }) => status === 'forbidden');
    const channels = [...new Set(forbidden.map(({ channelId }) => channelId))];
    const news = channels.filter((channelId) => !this.#told.get(interaction.guildId)?.includes(channelId));
    this.#told.set(interaction.guildId, channels);
    const lines = news.map((channelId) => lostPermissionLine(channelId, missingIn(interaction, channelId)));
    return { ...screen, lines: [...screen.lines, ...lines] };
  }
}
