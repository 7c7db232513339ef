// The REST endpoints that the stand-in models. A new one is a line in one of these tables.
import { PermissionFlagsBits as Permission } from 'discord.js';
import type { Channels } from './channels.ts';
import type { Commands } from './commands.ts';
import { apiError } from './errors.ts';
import type { Guilds } from './guilds.ts';
import type { Interaction } from './interaction.ts';
import type { Interactions } from './interactions.ts';
import { type Draft, parseDraft, viewerOf } from './message.ts';
import type { Messages } from './messages.ts';
import type { ApiRequest, Route } from './rest.ts';
import { BOT_USER } from './users.ts';

function draftOf({ body, uploads }: ApiRequest): Draft {
  return parseDraft(body, uploads);
}

export function applicationRoutes(commands: Commands, gateway: () => { url: string; shards: number }): Route[] {
  // With this concurrency, discord.js does not wait five seconds between one shard's login and the next.
  const session_start_limit = { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 16 };
  return [
    { method: 'GET', path: '/gateway/bot', handle: () => ({ ...gateway(), session_start_limit }) },
    { method: 'GET', path: '/users/@me', handle: () => BOT_USER },
    { method: 'GET', path: '/applications/:application/commands', handle: () => commands },
    {
      method: 'PUT',
      path: '/applications/:application/commands',
      handle({ body }) {
        commands.replaceAll(body);
        return commands;
      },
    },
  ];
}

export function interactionRoutes(interactions: Interactions, messages: Messages): Route[] {
  function webhook({ param }: ApiRequest): Interaction {
    const interaction = interactions.find(param('token'));
    if (!interaction) throw apiError('deadToken');
    return interaction;
  }

  return [
    {
      method: 'POST',
      path: '/interactions/:id/:token/callback',
      handle({ param, query, body, uploads }) {
        const interaction = interactions.find(param('token'));
        if (!interaction) throw apiError('unknownInteraction');
        const { type, message } = interaction.callback(body, uploads);
        if (query.get('with_response') !== 'true') return undefined;
        return {
          interaction: { id: param('id'), response_message_id: message?.id },
          resource: { type, message: message && messages.json(message) },
        };
      },
    },
    {
      method: 'POST',
      path: '/webhooks/:application/:token',
      handle: (request) => messages.json(webhook(request).followUp(draftOf(request))),
    },
    {
      method: 'GET',
      path: '/webhooks/:application/:token/messages/:message',
      handle: (request) => messages.json(webhook(request).message(request.param('message'))),
    },
    {
      method: 'PATCH',
      path: '/webhooks/:application/:token/messages/:message',
      handle: (request) => messages.json(webhook(request).edit(request.param('message'), draftOf(request))),
    },
    {
      method: 'DELETE',
      path: '/webhooks/:application/:token/messages/:message',
      handle(request) {
        messages.delete(webhook(request).message(request.param('message')).id);
      },
    },
  ];
}

export function channelRoutes(guilds: Guilds, channels: Channels, messages: Messages): Route[] {
  /** The id of the channel addressed, if the bot may see it, and attach what it has sent. */
  function channelId({ param, uploads }: ApiRequest): string {
    guilds.reach(param('channel'));
    channels.requireAccess(param('channel'), uploads.length ? Permission.AttachFiles : 0n);
    return param('channel');
  }

  /** The id of the message addressed. A private one cannot be reached through its channel. */
  function messageId(request: ApiRequest): string {
    const channel = channelId(request);
    const message = messages.get(request.param('message'));
    if (message.channelId !== channel || viewerOf(message)) throw apiError('unknownMessage');
    return message.id;
  }

  return [
    { method: 'GET', path: '/channels/:channel', handle: (request) => channels.json(channelId(request)) },
    {
      method: 'POST',
      path: '/channels/:channel/messages',
      handle(request) {
        channels.admitPost(channelId(request));
        return messages.json(messages.create(request.param('channel'), draftOf(request)));
      },
    },
    {
      method: 'PATCH',
      path: '/channels/:channel/messages/:message',
      handle(request) {
        channels.admitEdit(channelId(request));
        return messages.json(messages.edit(messageId(request), draftOf(request)));
      },
    },
    {
      method: 'DELETE',
      path: '/channels/:channel/messages/:message',
      handle(request) {
        messages.delete(messageId(request));
      },
    },
  ];
}
