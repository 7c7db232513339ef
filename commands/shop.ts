import { type Command, slash } from '../src/discord/command.ts';
import { screenOf } from '../src/screens/index.ts';

export const shop: Command = {
  definition: slash('shop', 'Sell loot to the fence, or go on to the shops and the bank'),
  run: (session) => screenOf(session.goTo('fence')),
};
