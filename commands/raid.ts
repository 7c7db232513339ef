import { type Command, slash } from '../src/discord/command.ts';
import { openLobby } from '../src/game/raid/lobby.ts';
import { screenOf } from '../src/screens/index.ts';

export const raid: Command = {
  definition: slash('raid', 'Get a crew together in this channel, and rob a whole house'),
  run: (session, { channelId }) => screenOf(session.attempt((turn) => openLobby(turn, channelId))),
};
