import { type Command, slash } from '../src/discord/command.ts';
import { screenOf } from '../src/screens/index.ts';

export const shop: Command = {
  definition: slash('shop', 'Sell your loot to the fence'),
  run: (session) => screenOf(session.goTo('fence')),
};
