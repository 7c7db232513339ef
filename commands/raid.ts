import { type Command, slash } from '../src/discord/command.ts';
import { missingToPost } from '../src/discord/permissions.ts';
import { openLobby } from '../src/game/raid/calls.ts';
import { screenOf } from '../src/screens/index.ts';

export const raid: Command = {
  definition: slash('raid', 'Get a crew together in this channel, and rob a whole house'),
  run(session, { channelId, channel, appPermissions }) {
    const canPost = missingToPost(appPermissions, channel?.isThread()).length === 0;
    return screenOf(session.attempt((turn) => openLobby(turn, channelId, { canPost })));
  },
};
