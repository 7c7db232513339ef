// One try at making Discord show a post, or take it down.
import {
  RESTJSONErrorCodes as Code,
  type DiscordAPIError,
  MessageFlags,
  type REST,
  type RESTPostAPIChannelMessageResult,
  type RequestData,
  Routes,
} from 'discord.js';
import type { Delivery, Post } from '../game/world/outbox.ts';
import type { Message } from './translate.ts';

/** Any other refusal would only be refused again, so it is not retried. */
const REFUSALS: Record<string | number, Delivery> = {
  [Code.UnknownMessage]: 'message-gone',
  [Code.UnknownChannel]: 'channel-gone',
  [Code.UnknownGuild]: 'channel-gone',
  [Code.InvalidActionOnArchivedThread]: 'channel-gone',
  [Code.ThreadLocked]: 'channel-gone',
  [Code.MissingAccess]: 'forbidden',
  [Code.MissingPermissions]: 'forbidden',
};

export function meaningOf({ code }: DiscordAPIError): Delivery {
  return REFUSALS[code] ?? 'rejected';
}

/** It pings nobody but the `users`. */
export function send(
  rest: REST,
  post: Post,
  message: Message,
  users: string[],
  signal: AbortSignal,
): Promise<Delivery> {
  const { files: pictures, ...content } = message;
  const files = pictures.map(({ name, attachment }) => ({ name, data: attachment }));
  const attachments = files.map(({ name }, id) => ({ id, filename: name }));
  const pinging = users.length > 0 && { allowed_mentions: { parse: [], users } };
  return write(rest, post, { ...content, attachments, ...pinging }, { files, signal });
}

/**
 * A post with no known message may have one all the same, if Discord's answer was lost. Repeating its nonce finds
 * that message, or else makes a blank one, and the next try removes either.
 */
export async function remove(rest: REST, post: Post, signal: AbortSignal): Promise<Delivery> {
  if (!post.messageId)
    return write(rest, post, { content: '…', flags: MessageFlags.SuppressNotifications }, { signal });
  await rest.delete(Routes.channelMessage(post.channelId, post.messageId), { signal });
  return 'removed';
}

async function write(rest: REST, post: Post, content: object, request: RequestData): Promise<Delivery> {
  const { channelId, messageId, nonce } = post;
  const body = { allowed_mentions: { parse: [] }, ...content };
  const sent = messageId
    ? await rest.patch(Routes.channelMessage(channelId, messageId), { ...request, body })
    : await rest.post(Routes.channelMessages(channelId), { ...request, body: { ...body, nonce, enforce_nonce: true } });
  return { sent: (sent as RESTPostAPIChannelMessageResult).id };
}
