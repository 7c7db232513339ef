import { type Command, slash } from '../src/discord/command.ts';
import { glance, screenOf } from '../src/screens/index.ts';

export const sack: Command = {
  definition: slash('sack', 'Look through your loot'),
  run: (session) => (session.isBusy() ? glance(session, 'sack') : screenOf(session.goTo('sack'))),
};
