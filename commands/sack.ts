import { type Command, slash } from '../src/discord/command.ts';
import { PAGES, screenOf } from '../src/screens/index.ts';

export const sack: Command = {
  definition: slash('sack', 'Look through your loot'),
  run: (session) => (session.isBusy() ? PAGES.sack(session) : screenOf(session.goTo('sack'))),
};
