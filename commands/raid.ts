import { PermissionFlagsBits } from 'discord.js';
import { type Command, slash } from '../src/discord/command.ts';
import { openLobby } from '../src/game/raid/calls.ts';
import { screenOf } from '../src/screens/index.ts';

const { ViewChannel, SendMessages, SendMessagesInThreads, AttachFiles } = PermissionFlagsBits;

export const raid: Command = {
  definition: slash('raid', 'Get a crew together in this channel, and rob a whole house'),
  run(session, { channelId, channel, appPermissions }) {
    const sending = channel?.isThread() ? SendMessagesInThreads : SendMessages;
    const canPost = appPermissions.has([ViewChannel, sending, AttachFiles]);
    return screenOf(session.attempt((turn) => openLobby(turn, channelId, { canPost })));
  },
};
