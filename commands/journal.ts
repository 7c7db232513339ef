import { type Command, slash } from '../src/discord/command.ts';
import { glance, screenOf } from '../src/screens/index.ts';

export const journal: Command = {
  definition: slash('journal', 'Your secrets, and every timer'),
  run: (session) => (session.isBusy() ? glance(session, 'journal') : screenOf(session.goTo('journal'))),
};
