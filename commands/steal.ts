import { type Command, slash } from '../src/discord/command.ts';
import { screenOf } from '../src/screens/index.ts';

export const steal: Command = {
  definition: slash('steal', 'Creep upstairs and rob a sleeping guest'),
  run: (session) => screenOf(session.isBusy() ? session.look() : session.goTo('landing')),
};
